import * as v from 'valibot';
import { type Message, ok, type Result } from '../../engine';
import { decodeGame, GameRecordSchema } from '../game-record';
import { LearningSchema } from '../learning';
import { latestVersion, migrate, type Kind, type Raw } from '../migrations';
import { parseJson, versionOf } from '../schema';
import { SettingsSchema } from '../settings';
import { GameResultSchema, isLegal } from './result';

export const MAX_BACKUP_BYTES = 50_000_000;
/** Of games in progress, which share the few megabytes of localStorage. */
export const MAX_BACKUP_GAMES = 1000;

const HEADER = { format: 'reussite-backup', version: latestVersion() };
/** How many games are replayed before the page gets a chance to draw. */
const GAMES_AT_A_TIME = 200;

const HeaderSchema = v.object({ format: v.literal(HEADER.format) });
const BackupSchema = v.object({
  settings: SettingsSchema,
  learning: LearningSchema,
  games: v.array(GameRecordSchema),
  results: v.array(GameResultSchema),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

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
  | 'refused';

export type ImportError = Message<`data.errors.${Cause}`>;

export const BACKUP_TOO_BIG: ImportError = {
  key: 'data.errors.tooBig',
  values: { limit: MAX_BACKUP_BYTES / 1_000_000 },
};

export const refuse = (cause: Cause, values?: Message['values']): Result<never, ImportError> => ({
  ok: false,
  error: { key: `data.errors.${cause}`, values },
});

export const formatBackup = (backup: Backup): string => JSON.stringify({ ...HEADER, ...backup });

/** The number, from 1, of the first item that fails, or 0. */
async function firstBad<Item>(items: readonly Item[], isSound: (item: Item) => unknown): Promise<number> {
  for (const [index, item] of items.entries()) {
    if (!isSound(item)) return index + 1;
    if ((index + 1) % GAMES_AT_A_TIME === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return 0;
}

function migrateBackup(old: Raw, from: number): unknown {
  const each = (kind: Kind, list: unknown): unknown =>
    Array.isArray(list) ? list.map((item) => migrate(kind, item, from)) : list;
  const parts = {
    settings: migrate('settings', old.settings, from),
    learning: migrate('learning', old.learning, from),
    games: each('game', old.games),
    results: each('result', old.results),
  };
  return migrate('backup', { ...old, ...parts }, from);
}

/** Checks every field, and replays every game. */
export async function parseBackup(text: string): Promise<Result<Backup, ImportError>> {
  if (text.length > MAX_BACKUP_BYTES) return { ok: false, error: BACKUP_TOO_BIG };
  // This drops a byte-order mark too.
  const json = text.trim();
  if (json === '') return refuse('empty');
  const data = parseJson(json);
  if (data === undefined && json.startsWith('{')) return refuse('unreadable');
  if (!v.is(HeaderSchema, data)) return refuse('notABackup');
  const version = versionOf(data) ?? 0;
  if (version > HEADER.version) return refuse('newer');
  if (version < 1) return refuse('badField', { field: 'version' });

  const parsed = v.safeParse(BackupSchema, migrateBackup(data, version), { abortEarly: true });
  if (!parsed.success)
    return refuse('badField', { field: v.getDotPath(parsed.issues[0])?.slice(0, 60) ?? '' });
  const { games, results } = parsed.output;
  if (games.length > MAX_BACKUP_GAMES) return refuse('tooManyGames', { limit: MAX_BACKUP_GAMES });
  const game = await firstBad(games, decodeGame);
  if (game) return refuse('badGame', { index: game });
  const result = await firstBad(results, isLegal);
  return result ? refuse('badResult', { index: result }) : ok(parsed.output);
}
