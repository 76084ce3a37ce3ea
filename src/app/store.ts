import { signal } from '@preact/signals';
import { openStore, type Settings } from '../storage';
import { onceEach } from '../storage/fault';
import { showFault } from './notices';

/** Saved games and results are stored apart, and tend to fail together. */
export const showStorageFault = onceEach((fault) => showFault({ key: `game.fault.${fault}` }));

export const store = openStore(() => localStorage, showStorageFault);

export const settings = signal(store.settings.load());

export function changeSettings(changes: Partial<Settings>): void {
  store.settings.save(changes);
  settings.value = { ...settings.peek(), ...changes };
}
