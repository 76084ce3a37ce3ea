// Loaded after start-up: it brings idb with it.
export { dailyStreak, localDay } from '../days';
export { exportAll, importAll } from './backup';
export { BACKUP_TOO_BIG, MAX_BACKUP_BYTES } from './backup-file';
export { readMoves } from '../notation';
export type { GameResult } from './result';
export { openResults, type PastMistake, type Results } from './results';
export type { Statistics, WinRatePoint } from './statistics';
