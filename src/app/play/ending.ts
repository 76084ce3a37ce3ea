import { finishingMoves, formatMoves, formatPosition, type Game } from '../../engine';
import { type GameInfo, localDay } from '../../storage';
import type { GameResult } from '../../storage/results';
import { results } from '../results/store';
import { lookForMistake } from '../review/analysis';
import { store } from '../store';
import { session } from './current';
import { featOf } from './feat';
import { hasHeadStart, type Session } from './session';

/** Untouched deals that are kept all the same, as another tab may be showing them. */
const UNTOUCHED_KEPT = 3;

/** A game left with « Terminer » on offer is a win. */
function resultOf(game: Game, info: GameInfo): GameResult {
  const { id, elapsedMs, helped, deal, level, daily, mistake } = info;
  const rest = finishingMoves(game.position);
  const moves = [...game.moves, ...(rest ?? [])];
  return {
    ...{ id, elapsedMs, helped, deal, level, daily },
    draw: game.start.draw,
    won: game.status === 'won' || rest !== undefined,
    endedAt: Date.now(),
    day: localDay(new Date()),
    moveCount: moves.length,
    headStart: hasHeadStart(game, info),
    start: formatPosition(game.start),
    moves: formatMoves(moves),
    review: mistake && { verdict: 'mistake', mistake },
  };
}

const counts = ({ started, counted }: GameInfo): boolean => started && !counted;

export async function recordWin(won: Session): Promise<void> {
  if (!counts(won.info.peek()) || won.game.status !== 'won') return;
  const result = resultOf(won.game, { ...won.info.peek(), elapsedMs: won.elapsedMs });
  const [before, stored, after] = await Promise.all([
    results.statistics(result.draw),
    results.record(result),
    results.statistics(result.draw),
  ]);
  won.feat.value = featOf(before, after) ?? won.feat.peek();
  // Saving a game that the player has left meanwhile would bring it back at the next reload.
  if (stored && session.peek() === won) won.note({ counted: true });
}

/** Counts a game that the player leaves for another, and gives a way to take that back. */
export async function giveUp(left: Session): Promise<() => Promise<void>> {
  const info = left.info.peek();
  if (!counts(info)) {
    store.games.remove(left.slot);
    return () => Promise.resolve();
  }
  const earlier = await results.get(info.id);
  const result = resultOf(left.game, info);
  // A won game that could not be counted stays saved, for `tidyUpGames` to try again.
  if ((await results.record(result)) || left.game.status !== 'won') store.games.remove(left.slot);
  if (!result.won) lookForMistake(left);
  return async () => {
    await results.remove(info.id);
    if (earlier) await results.record(earlier);
  };
}

/** Drops the saved games that nobody will resume, first counting any win that a closing page did not. */
export async function tidyUpGames(): Promise<void> {
  const current = session.peek();
  if (current) void recordWin(current);
  const others = store.games.list().filter(({ slot }) => slot !== current?.slot);
  const untouched = others.filter(({ status, info }) => status !== 'won' && !info.started);
  for (const { slot } of untouched.slice(UNTOUCHED_KEPT)) store.games.remove(slot);
  for (const { slot, info } of others.filter(({ status }) => status === 'won')) {
    const saved = counts(info) ? store.games.open(slot) : undefined;
    if (!saved || (await results.record(resultOf(saved.game, info)))) store.games.remove(slot);
  }
}
