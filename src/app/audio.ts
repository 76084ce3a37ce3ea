import type { Sounds } from '../ui/sound';
import { settings } from './store';

/** Missing until it has loaded, and for good on a device without sound. */
export let sounds: Sounds | undefined;

export async function loadSounds(): Promise<void> {
  const { createSounds } = await import('../ui/sound');
  sounds = createSounds(() => (settings.peek().muted ? 0 : settings.peek().volume));
}
