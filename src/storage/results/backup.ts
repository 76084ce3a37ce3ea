import { ok, type Result } from '../../engine';
import { decodeGame, type GameRecord } from '../game-record';
import type { Store } from '../index';
import type { Learning } from '../learning';
import { DEFAULT_SETTINGS, type Settings } from '../settings';
import { formatBackup, type ImportError, MAX_BACKUP_GAMES, parseBackup, refuse } from './backup-file';
import type { Results } from './results';
import type { Tally } from './tally';

/** Damaged games are left out, since one alone would have the file refused. */
export async function exportAll(store: Store, results: Results): Promise<string> {
  const games = store.games.records().filter(decodeGame);
  return formatBackup({
    settings: store.settings.load(),
    learning: store.learning.load(),
    games: games.sort((a, b) => b.updatedAt - a.updatedAt).slice(0, MAX_BACKUP_GAMES),
    results: await results.all(),
  });
}

/** A setting that was changed on this device stays. The offer to install belongs to a device. */
function settingsToTake(local: Settings, incoming: Settings): Partial<Settings> {
  const names = Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[];
  const taken = names.filter(
    (name) =>
      name !== 'installOffered' && local[name] === DEFAULT_SETTINGS[name] && local[name] !== incoming[name],
  );
  return Object.fromEntries(taken.map((name) => [name, incoming[name]]));
}

/** The higher entry for each key: a sum would grow with every import of the same file. */
function highest<Value>(
  local: Record<string, Value>,
  incoming: Record<string, Value>,
  height: (value: Value) => number,
): Record<string, Value> {
  const entries = [...Object.entries(incoming), ...Object.entries(local)];
  return Object.fromEntries(entries.sort(([, a], [, b]) => height(a) - height(b)));
}

const mergeLearning = (local: Learning, incoming: Learning): Learning => ({
  stars: highest(local.stars, incoming.stars, Number),
  advice: highest(local.advice, incoming.advice, ({ said, heeded }) => said + heeded),
});

/** Whether this device has the game at least as far on, or has ended it since. */
function isBehind(game: GameRecord, local: readonly GameRecord[], ending: Tally | undefined): boolean {
  if (ending && (ending.won || ending.endedAt >= game.updatedAt)) return true;
  return local.some(({ info, turns }) => info.id === game.info.id && turns.startsWith(game.turns));
}

/** Merges a backup, and says how many games were new here. A refusal changes nothing. */
export async function importAll(
  text: string,
  store: Store,
  results: Results,
): Promise<Result<number, ImportError>> {
  const parsed = await parseBackup(text);
  if (!parsed.ok) return parsed;
  const backup = parsed.value;
  const endings = new Map((await results.tallies()).map((tally) => [tally.id, tally]));

  // First, because it is the only write that can be refused.
  const fault = await results.merge(backup.results);
  if (fault) return refuse(fault === 'full' ? 'full' : 'refused');

  const local = store.games.records();
  const known = new Set([...endings.keys(), ...local.map(({ info }) => info.id)]);
  for (const game of backup.games) {
    if (!isBehind(game, local, endings.get(game.info.id))) store.games.restore(game);
  }
  store.settings.save(settingsToTake(store.settings.load(), backup.settings));
  store.learning.update((now) => mergeLearning(now, backup.learning));

  const ids = [...backup.results, ...backup.games.map(({ info }) => info)].map(({ id }) => id);
  return ok(new Set(ids.filter((id) => !known.has(id))).size);
}
