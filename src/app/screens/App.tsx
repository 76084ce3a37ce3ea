import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { TextKey } from '../../locales';
import { SheetToasts, Toast } from '../../ui/Toast';
import { scene, sheets } from '../navigation';
import { announcement, dismissFault, faults, refusal } from '../notices';
import { BootScreen } from './BootScreen';
import { MenuScreen } from './MenuScreen';
import { TableScreen } from './TableScreen';
import { WinScreen } from './WinScreen';

const SCREENS = { boot: BootScreen, menu: MenuScreen, table: TableScreen, win: WinScreen };

/** A reload mends these, and loses nothing. An installed game has no other way to ask for one. */
const MENDED_BY_RELOAD: readonly TextKey[] = ['game.fault.load', 'game.fault.search'];

function Toasts(): JSX.Element {
  // A screen reader only says what comes into a live region that is already there.
  const shown = scene.value === 'boot' ? [] : faults.value;
  return (
    <div class="toasts" aria-live="polite">
      {shown.map((texts) => (
        <Toast
          key={texts[0].key}
          kind="error"
          texts={texts}
          onClose={() => dismissFault(texts)}
          onRetry={MENDED_BY_RELOAD.includes(texts[0].key) ? () => location.reload() : undefined}
        />
      ))}
      {refusal.value && <Toast key={refusal.value} kind="refusal" texts={[refusal.value]} />}
    </div>
  );
}

function Announcer(): JSX.Element {
  const { number, words } = announcement.value;
  return (
    <div class="unseen" role="status" aria-live="polite" aria-atomic="false">
      <span key={number}>{words}</span>
    </div>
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
      {sheets.value.length === 0 && <Toasts />}
      <Announcer />
      <Screen />
      {sheets.value.map((Sheet) => (
        <SheetToasts.Provider key={Sheet} value={Sheet === sheets.value.at(-1) && <Toasts />}>
          <Sheet />
        </SheetToasts.Provider>
      ))}
    </>
  );
}
