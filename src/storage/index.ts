// Loaded at start-up. Results and backups, in ./results, load later: never import them here.
import { onceEach, type OnFault } from './fault';
import { type GameStore, gameStore } from './games';
import { type LearningStore, learningStore } from './learning';
import { type SettingsStore, settingsStore } from './settings';
import { Shelf } from './shelf';
import { type TrainingStore, trainingStore } from './training';
import { type TrophyStore, trophyStore } from './trophies';

export { dayAt, localDay } from './days';
export type { GameInfo } from './game-record';
export type { GameSummary, SavedGame } from './games';
export * from './lines';
export { readMoves, storedStart } from './notation';
export { MAX_MOVES_TEXT, type Mistake } from './schema';
export { DEFAULT_SETTINGS, type Settings } from './settings';

export interface Store {
  readonly settings: SettingsStore;
  readonly learning: LearningStore;
  readonly training: TrainingStore;
  readonly trophies: TrophyStore;
  readonly games: GameStore;
  /** False if storage is refused, or holds something that had to be left unread. */
  isAllReadable(): boolean;
  /** Whether nothing at all is stored, as at a first visit. */
  isBlank(): boolean;
}

/** Never throws: each kind of fault goes to `onFault` once, and the store goes on in memory. */
export function openStore(getStorage: () => Storage, onFault: OnFault, now: () => number = Date.now): Store {
  const report = onceEach(onFault);
  const shelf = new Shelf(getStorage, report);
  return {
    settings: settingsStore(shelf),
    learning: learningStore(shelf),
    training: trainingStore(shelf),
    trophies: trophyStore(shelf),
    games: gameStore(shelf, now, report),
    isAllReadable: () => shelf.isAllReadable(),
    isBlank: () => shelf.names('').length === 0,
  };
}
