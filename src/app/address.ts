import { effect } from '@preact/signals';
import { layers } from './navigation';

/** What each history entry remembers. It is this tab's own, and outlives a reload. */
interface Entry {
  /** How many entries were added on top of the page's own. */
  readonly depth: number;
  /** Where this tab's game is saved. */
  readonly slot?: string;
}

const currentEntry = (): Entry => ({ depth: 0, ...(history.state as Partial<Entry> | null) });

let query = location.search;
let { slot, depth } = currentEntry();

export const rememberedSlot = (): string | undefined => slot;

const write = (): void =>
  history.replaceState({ depth, slot } satisfies Entry, '', location.origin + location.pathname + query);

export function rememberSlot(saved: string): void {
  if (saved === slot) return;
  slot = saved;
  write();
}

/** Once the player has moved on from what a link opened, a reload must not open it again. */
export function forgetLink({ keepLanguage = true } = {}): void {
  const language = keepLanguage && new URLSearchParams(query).get('lang');
  query = language ? `?${new URLSearchParams({ lang: language })}` : '';
  write();
}

/**
 * Gives each open layer a history entry, for the system's Back button to close it. The entry of a layer that
 * was closed by hand is kept for the next one: going back by script is slow, and races with the player.
 */
export function watchBackButton(): void {
  const addEntries = (): void => {
    while (depth < layers.value.length) history.pushState({ depth: ++depth, slot } satisfies Entry, '');
  };
  effect(() => void (layers.value, addEntries()));
  addEventListener('popstate', () => {
    const wentBack = currentEntry().depth < depth;
    ({ depth } = currentEntry());
    write();
    if (!wentBack) return;
    const close = layers.value.at(-1);
    if (close) close();
    else history.back();
    addEntries();
  });
}
