import type { JSX } from 'preact';
import type { Activity } from '../../table/activity';
import { watched } from '../../table/watched';
import { Measured } from '../../ui/Measured';
import { MarksLayer } from '../../ui/table/MarksLayer';
import { Twin } from '../../ui/table/Twin';
import { layoutOf } from '../../view/layout';
import { useServices } from '../services';

function Overlays({ shown }: { shown: Activity }): JSX.Element | null {
  const { input, viewport } = useServices();
  const { activate, held } = input;
  const { geometry } = viewport;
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
  const { navigation, viewport } = useServices();
  const shown = navigation.activity.value;
  if (!shown) return null;
  const { Heading, Tools, Dock, Toolbar } = shown;
  return (
    <div class="screen table-screen" tabIndex={-1}>
      <Heading />
      <Measured class="board" into={viewport.boardBox}>
        <Overlays shown={shown} />
      </Measured>
      <Measured class="dock" into={viewport.dockBox} live>
        <Dock />
      </Measured>
      <div class="toolbar">
        <Toolbar />
      </div>
      <div class="tools">{Tools && <Tools />}</div>
    </div>
  );
}
