import { contentOf, type GameRecord } from '../game-record';
import type { GameStore } from '../games';
import { leadsTo, linesOfResult, triesBeside } from '../lines';
import type { Backup } from './backup-file';
import { type GameResult, withLines } from './result';
import type { Results } from './results';

const lineOf = ({ turns }: GameRecord): string => turns.replaceAll(',', ' ');
const linesOf = (game: GameRecord): string[] => [...(game.info.tries ?? []), lineOf(game)];

const holds = (game: GameRecord, line: string): boolean => linesOf(game).some((kept) => leadsTo(line, kept));

/** Whether `game` holds every move that was played in `other`. */
const covers = (game: GameRecord, other: GameRecord): boolean =>
  linesOf(other).every((line) => holds(game, line));

/** Two copies of a game make one: the further on or else the later, with the lines and the help of both. */
function united(local: GameRecord, incoming: GameRecord): GameRecord {
  const [ahead, behind] = [covers(incoming, local), covers(local, incoming)];
  const [kept, other] = (ahead === behind ? incoming.updatedAt > local.updatedAt : ahead)
    ? [incoming, local]
    : [local, incoming];
  const info = {
    ...kept.info,
    previous: local.info.previous,
    helped: kept.info.helped || other.info.helped,
    tries: covers(kept, other)
      ? kept.info.tries
      : triesBeside(lineOf(kept), ...linesOf(other), ...linesOf(kept)),
  };
  return {
    ...kept,
    info,
    revision: local.revision + 1,
    updatedAt: Math.max(kept.updatedAt, other.updatedAt),
  };
}

/** A win ends every copy. A loss ends one that it came after, or that it went further than. */
function hasEnded(game: GameRecord, result: GameResult): boolean {
  const line = lineOf(game);
  const wentFurther =
    !game.info.reopened && linesOfResult(result).some((lost) => leadsTo(line, lost) && !holds(game, lost));
  return result.won || result.endedAt >= game.updatedAt || wentFurther;
}

export interface MergedGames {
  readonly stored: readonly GameRecord[];
  readonly notStored: readonly GameRecord[];
}

/** Merges the games in progress of a backup whose results are already stored. */
export async function mergeGames(
  backup: Pick<Backup, 'games' | 'results'>,
  saves: GameStore,
  results: Results,
): Promise<MergedGames> {
  const endings = new Set((await results.tallies()).map(({ id }) => id));
  const endedThere = new Map(backup.results.map(({ id, endedAt }) => [id, endedAt]));
  const blockedThere = new Set(
    backup.games.flatMap(({ status, info }) => (status === 'blocked' ? info.id : [])),
  );
  /** A game that was left blocked counts as lost, and can still be resumed. */
  const isOnlyLeft = ({ id, won, endedAt }: GameResult): boolean =>
    !won && blockedThere.has(id) && endedThere.get(id) === endedAt;

  /** If so, its lines go to its result. */
  async function isOver(game: GameRecord): Promise<boolean> {
    const result = endings.has(game.info.id) ? await results.get(game.info.id) : undefined;
    if (result?.start !== game.start || !hasEnded(game, result) || (game.status === 'won' && !result.won))
      return false;
    if (isOnlyLeft(result)) return false;
    return results.update(result.id, (stored) => stored && withLines(stored, linesOf(game)));
  }

  for (const [slot, game] of saves.bySlot()) {
    const { id, counted, givenUp } = game.info;
    if (endedThere.has(id) && !counted && !givenUp && (await isOver(game))) saves.remove(slot, game);
  }

  const underWay: GameRecord[] = [];
  for (const game of backup.games) if (!(await isOver(game))) underWay.push(game);

  const unmatched = saves.bySlot();
  const merged = { stored: [] as GameRecord[], notStored: [] as GameRecord[] };
  // If room runs out, the latest are those that get it.
  for (const game of underWay.sort((a, b) => b.updatedAt - a.updatedAt)) {
    const copies = [...unmatched].filter(
      ([, { info, start }]) => info.id === game.info.id && start === game.start && !info.givenUp,
    );
    const [slot, local] =
      copies.find(([, copy]) => covers(copy, game) || covers(game, copy)) ?? copies.at(0) ?? [];
    const record = local ? united(local, game) : { ...game, info: { ...game.info, previous: undefined } };
    if (slot !== undefined) unmatched.delete(slot);
    if (local && contentOf(local) === contentOf(record)) continue;
    merged[saves.restore(record, slot) ? 'stored' : 'notStored'].push(record);
  }
  return merged;
}
