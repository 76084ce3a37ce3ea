import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Toast } from '../../ui/Toast';
import { scene, sheets } from '../navigation';
import { announcement, dismissFault, faults, refusal } from '../notices';
import { BootScreen } from './BootScreen';
import { MenuScreen } from './MenuScreen';
import { TableScreen } from './TableScreen';
import { WinScreen } from './WinScreen';

const SCREENS = { boot: BootScreen, menu: MenuScreen, table: TableScreen, win: WinScreen };

function Notices(): JSX.Element {
  const { number, words } = announcement.value;
  return (
    <>
      <div class="toasts" aria-live="polite">
        {faults.value.map((texts) => (
          <Toast key={texts[0].key} kind="error" texts={texts} onClose={() => dismissFault(texts)} />
        ))}
        {refusal.value && <Toast key={refusal.value} kind="refusal" texts={[refusal.value]} />}
      </div>
      <div class="unseen" role="status" aria-live="polite" aria-atomic="false">
        <span key={number}>{words}</span>
      </div>
    </>
  );
}

export function App(): JSX.Element {
  const Screen = SCREENS[scene.value];
  // The button that changed the screen has gone with it: the keyboard starts again from the new one's top.
  useLayoutEffect(() => {
    if (sheets.peek().length === 0) document.querySelector<HTMLElement>('.screen[tabindex]')?.focus();
  }, [Screen]);
  return (
    <>
      <Notices />
      <Screen />
      {sheets.value.map((Sheet) => (
        <Sheet key={Sheet} />
      ))}
    </>
  );
}
