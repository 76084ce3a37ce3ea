// Loaded after start-up: it brings idb with it.
export { dailyStreak, localDay } from '../days';
export { exportAll, importAll } from './backup';
export { BACKUP_TOO_BIG, type ImportError, MAX_BACKUP_BYTES } from './backup-file';
export type { GameResult, Mistake, Review } from './result';
export { type DailyDays, openResults, type PastMistake, type Results } from './results';
export type { Statistics, WinRatePoint } from './statistics';
