import { signal } from '@preact/signals';
import { openStore, type Settings, type StorageFault } from '../storage';
import { showFault } from './notices';

export const showStorageFault = (fault: StorageFault): void => showFault({ key: `game.fault.${fault}` });

export const store = openStore(() => localStorage, showStorageFault);

export const settings = signal(store.settings.load());

export function changeSettings(changes: Partial<Settings>): void {
  store.settings.save(changes);
  settings.value = { ...settings.peek(), ...changes };
}
