import * as v from 'valibot';
import { type Message, ok, type Result } from '../../engine';
import { decodeGame, GameRecordSchema } from '../game-record';
import { LearningSchema } from '../learning';
import { latestVersion, migrate, type Kind, type Raw } from '../migrations';
import { versionOf } from '../schema';
import { SettingsSchema } from '../settings';
import { TrainingSchema } from '../training';
import { EarnedSchema } from '../trophies';
import { parseLongJson } from './backup-text';
import { pacer } from './pace';
import { type GameResult, GameResultSchema, isLegal } from './result';

/** Over half a million games, and about the longest text that a browser can hold. */
export const MAX_BACKUP_BYTES = 500_000_000;
/** Of games in progress, which share the few megabytes of localStorage. */
export const MAX_BACKUP_GAMES = 1000;

export const BACKUP_HEADER = { format: 'reussite-backup', version: latestVersion() };

const HeaderSchema = v.object({ format: v.literal(BACKUP_HEADER.format) });
const BackupSchema = v.object({
  settings: SettingsSchema,
  learning: LearningSchema,
  training: v.optional(TrainingSchema),
  trophies: v.optional(EarnedSchema),
  games: v.array(GameRecordSchema),
  /** Checked one at a time, as they are many. */
  results: v.custom<unknown[]>(Array.isArray),
});

export type Backup = Omit<v.InferOutput<typeof BackupSchema>, 'results'> & { results: GameResult[] };

/** Receives the share of the work done, up to 1. */
export type OnProgress = (share: number) => void;

type Cause =
  | 'tooBig'
  | 'empty'
  | 'unreadable'
  | 'notABackup'
  | 'newer'
  | 'badField'
  | 'tooManyGames'
  | 'badGame'
  | 'badResult'
  | 'full'
  | 'refused'
  | 'outOfReach'
  | 'tooMuch';

export type BackupError = Message<`data.errors.${Cause}`>;

export const BACKUP_TOO_BIG: BackupError = {
  key: 'data.errors.tooBig',
  values: { limit: MAX_BACKUP_BYTES / 1_000_000 },
};

export const refuse = (cause: Cause, values?: Message['values']): Result<never, BackupError> => ({
  ok: false,
  error: { key: `data.errors.${cause}`, values },
});

/** The number, from 1, of the first item that fails, or 0. */
async function firstBad<Item>(items: readonly Item[], isSound: (item: Item) => unknown): Promise<number> {
  const breathe = pacer();
  for (const [index, item] of items.entries()) {
    if (!isSound(item)) return index + 1;
    await breathe();
  }
  return 0;
}

function badField([issue]: readonly v.GenericIssue[], within = ''): Result<never, BackupError> {
  return refuse('badField', { field: [within, v.getDotPath(issue)].filter(Boolean).join('.').slice(0, 60) });
}

async function readResults(
  rows: readonly unknown[],
  onProgress?: OnProgress,
): Promise<Result<GameResult[], BackupError>> {
  const breathe = pacer();
  const results: GameResult[] = [];
  for (const [index, row] of rows.entries()) {
    const parsed = v.safeParse(GameResultSchema, row, { abortEarly: true });
    if (!parsed.success) return badField(parsed.issues, `results.${index}`);
    if (!isLegal(parsed.output)) return refuse('badResult', { index: index + 1 });
    results.push(parsed.output);
    onProgress?.(results.length / rows.length);
    await breathe();
  }
  return ok(results);
}

function migrateBackup(old: Raw, from: number): unknown {
  const each = (kind: Kind, list: unknown): unknown =>
    Array.isArray(list) ? list.map((item) => migrate(kind, item, from)) : list;
  const parts = {
    settings: migrate('settings', old.settings, from),
    learning: migrate('learning', old.learning, from),
    training: migrate('training', old.training, from),
    trophies: migrate('trophies', old.trophies, from),
    games: each('game', old.games),
    results: each('result', old.results),
  };
  return migrate('backup', { ...old, ...parts }, from);
}

/** Checks every field, and replays every game. */
export async function parseBackup(
  text: string,
  onProgress?: OnProgress,
): Promise<Result<Backup, BackupError>> {
  if (text.length > MAX_BACKUP_BYTES) return { ok: false, error: BACKUP_TOO_BIG };
  // This drops a byte-order mark too.
  const json = text.trim();
  if (json === '') return refuse('empty');
  if (!json.startsWith('{')) return refuse('notABackup');
  const data = await parseLongJson(json, 'results');
  if (data === undefined) return refuse('unreadable');
  if (!v.is(HeaderSchema, data)) return refuse('notABackup');
  const version = versionOf(data) ?? 0;
  if (version > BACKUP_HEADER.version) return refuse('newer');
  if (version < 1) return refuse('badField', { field: 'version' });

  const parsed = v.safeParse(BackupSchema, migrateBackup(data, version), { abortEarly: true });
  if (!parsed.success) return badField(parsed.issues);
  const { games, results } = parsed.output;
  if (games.length > MAX_BACKUP_GAMES) return refuse('tooManyGames', { limit: MAX_BACKUP_GAMES });
  const game = await firstBad(games, decodeGame);
  if (game) return refuse('badGame', { index: game });
  const read = await readResults(results, onProgress);
  return read.ok ? ok({ ...parsed.output, results: read.value }) : read;
}
