import { effect, type ReadonlySignal } from '@preact/signals';

/** What this tab remembers, in its history entry. It outlives a reload. */
export interface TabMemory {
  /** Where this tab's game is saved. */
  readonly slot?: string;
  /** What to open again over that game. */
  readonly places?: readonly unknown[];
}

interface Entry extends TabMemory {
  /** How many entries were added on top of the page's own. */
  readonly depth: number;
}

export interface TabHistory {
  /** As the page found it. */
  readonly recalled: TabMemory;
  remember(changes: TabMemory): void;
  /** Once the player has moved on from what a link opened, a reload must not open it again. */
  forgetLink(options?: { keepLanguage: boolean }): void;
  /** Gives each open layer a history entry, for the system's Back button to close it. */
  watchBack(layers: ReadonlySignal<number>, closeLayer: () => void): void;
}

const currentEntry = (): Entry => ({ depth: 0, ...(history.state as Partial<Entry> | null) });

export function createHistory(): TabHistory {
  let query = location.search;
  let entry = currentEntry();
  const write = (): void => history.replaceState(entry, '', location.origin + location.pathname + query);

  return {
    recalled: entry,
    remember(changes) {
      const before = JSON.stringify(entry);
      entry = { ...entry, ...changes };
      if (JSON.stringify(entry) !== before) write();
    },
    forgetLink({ keepLanguage } = { keepLanguage: true }) {
      const language = keepLanguage && new URLSearchParams(query).get('lang');
      query = language ? `?${new URLSearchParams({ lang: language })}` : '';
      write();
    },
    // The entry of a layer that was closed by hand is kept for the next one: going back by script is slow,
    // and races with the player.
    watchBack(layers, closeLayer) {
      const addEntries = (): void => {
        while (entry.depth < layers.value)
          history.pushState((entry = { ...entry, depth: entry.depth + 1 }), '');
      };
      effect(addEntries);
      addEventListener('popstate', () => {
        const { depth } = currentEntry();
        const wentBack = depth < entry.depth;
        entry = { ...entry, depth };
        write();
        if (!wentBack) return;
        if (layers.value > 0) closeLayer();
        else history.back();
        addEntries();
      });
    },
  };
}
