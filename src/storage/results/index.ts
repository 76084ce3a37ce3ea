// Loaded after start-up: it brings idb with it.
export { dailyStreak, localDay } from '../days';
export { type AnalysisCache, openAnalysisCache } from './analyses';
export { BACKUP_TOO_BIG, MAX_BACKUP_BYTES, type OnProgress } from './backup-file';
export { exportAll, writeBackup } from './export';
export { importAll, importBackup } from './import';
export { readMoves } from '../notation';
export type { GameResult } from './result';
export { openResults, type PastMistake, type Results } from './results';
export type { Statistics, WinRatePoint } from './statistics';
export * from './dailies';
export { bestAccuracy, type Digest } from './digest';
export * from './habits';
export type { Standing } from './standing';
export { statisticsOf } from './statistics';
export { oldestFirst, type Tally } from './tally';
