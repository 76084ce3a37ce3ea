import type { JSX } from 'preact';
import { Measured } from '../../ui/Measured';
import { MarksLayer } from '../../ui/table/MarksLayer';
import { Twin } from '../../ui/table/Twin';
import { layoutOf } from '../../view/layout';
import { type Activity, watched } from '../activity';
import { activity } from '../navigation';
import { activate, held } from '../table-input';
import { boardBox, dockBox, geometry } from '../viewport';

function Overlays({ shown }: { shown: Activity }): JSX.Element | null {
  const { position } = watched(shown.game);
  if (!geometry.value) return null;
  const layout = layoutOf(position, geometry.value);
  const marks = held.value === undefined ? shown.marks.value : { cards: [held.value] };
  return (
    <>
      {marks && <MarksLayer marks={marks} layout={layout} geometry={geometry.value} />}
      <Twin position={position} layout={layout} held={held.value} onActivate={activate} />
    </>
  );
}

export function TableScreen(): JSX.Element | null {
  const shown = activity.value;
  if (!shown) return null;
  const { Heading, Tools, Dock, Toolbar } = shown;
  return (
    <div class="screen table-screen" tabIndex={-1}>
      <Heading />
      <Measured class="board" into={boardBox}>
        <Overlays shown={shown} />
      </Measured>
      <Measured class="dock" into={dockBox} live>
        <Dock />
      </Measured>
      <div class="toolbar">
        <Toolbar />
      </div>
      <div class="tools">{Tools && <Tools />}</div>
    </div>
  );
}
