// The features that the table can be played without. They load together, once the first screen is at rest.
import type { Routes } from '../shell/routes';
import type { LaterServices } from '../shell/services';
import { dailyFeature } from './daily';
import { helpFeature } from './help';
import { homeFeature } from './home';
import { learnFeature } from './learn';
import { playSheets } from './play/sheets';
import { progressFeature } from './progress';
import { puzzlesFeature } from './puzzles';
import { reviewFeature } from './review';
import { settingsFeature } from './settings';
import { shareFeature } from './share';

/** Every route but that of a new game, which is there from the start: the compiler lists any that is missing. */
export const laterFeatures = (services: LaterServices): Omit<Routes, 'newGame'> => ({
  ...dailyFeature(services),
  ...helpFeature(services),
  ...homeFeature(services),
  ...learnFeature(services),
  ...playSheets(services),
  ...progressFeature(services),
  ...puzzlesFeature(services),
  ...reviewFeature(services),
  ...settingsFeature(services),
  ...shareFeature(services),
});
