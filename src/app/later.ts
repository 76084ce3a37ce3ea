import { language, speak } from '../ui/text';
import type { Page } from './features';
import { showFault } from './notices';

type Features = typeof import('./features');

let loaded: Features | undefined;

/** All that the table can be played without, and the texts that go with it. */
export async function loadFeatures(): Promise<Features> {
  if (!loaded) [loaded] = await Promise.all([import('./features'), speak(language.peek())]);
  return loaded;
}

/** At once if the features are there, as some need the player's gesture to be under way. */
export function withFeatures(use: (features: Features) => unknown): void {
  if (loaded) use(loaded);
  else loadFeatures().then(use, () => showFault({ key: 'game.fault.load' }));
}

export const opens = (page: Page) => (): void => withFeatures((features) => features.openPage(page));

/** For what the player has not asked for: if the features cannot load, it is dropped without a word. */
export function whenFeatures(use: (features: Features) => unknown): void {
  if (loaded) use(loaded);
  else loadFeatures().then(use, () => undefined);
}
