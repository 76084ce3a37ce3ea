import { finishingMoves, formatMoves, formatPosition, type Game, isFreshDeal } from '../../engine';
import { type GameInfo, localDay } from '../../storage';
import type { GameResult } from '../../storage/results';
import { results } from '../results/store';
import { reviewInBackground } from '../review/analysis';
import { store } from '../store';
import { session } from './current';
import { isUnderWay } from './opening';
import type { Session } from './session';

/** Untouched deals that are kept all the same, as another tab may be showing them. */
const UNTOUCHED_KEPT = 3;

/** A game left with « Terminer » on offer is a win. */
function resultOf(game: Game, { id, elapsedMs, helped, deal, level, daily, lead }: GameInfo): GameResult {
  const rest = finishingMoves(game.position);
  const moves = [...game.moves, ...(rest ?? [])];
  return {
    ...{ id, elapsedMs, helped, deal, level, daily },
    draw: game.start.draw,
    won: game.status === 'won' || rest !== undefined,
    endedAt: Date.now(),
    day: localDay(new Date()),
    moveCount: moves.length,
    headStart: Boolean(lead) || !isFreshDeal(game.start),
    start: formatPosition(game.start),
    moves: formatMoves(moves),
  };
}

const counts = ({ started, counted }: GameInfo): boolean => started && !counted;

export async function recordWin(won: Session): Promise<void> {
  if (!counts(won.info.peek()) || won.game.status !== 'won') return;
  await results.record(resultOf(won.game, { ...won.info.peek(), elapsedMs: won.elapsedMs }));
  // Saving a game that the player has left meanwhile would bring it back at the next reload.
  if (session.peek() === won) won.note({ counted: true });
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
  await results.record(result);
  store.games.remove(left.slot);
  if (!result.won) reviewInBackground(result);
  return async () => {
    await results.remove(info.id);
    if (earlier) await results.record(earlier);
  };
}

/** Drops the saved games that nobody will resume, first counting any win that a closing page did not. */
export function tidyUpGames(): void {
  const current = session.peek();
  if (current) void recordWin(current);
  const others = store.games.list().filter((game) => game.slot !== current?.slot && !isUnderWay(game));
  const kept = others.filter(({ status }) => status !== 'won').slice(0, UNTOUCHED_KEPT);
  for (const { slot, status, info } of others.filter((game) => !kept.includes(game))) {
    const saved = status === 'won' && counts(info) ? store.games.open(slot) : undefined;
    void Promise.resolve(saved && results.record(resultOf(saved.game, info))).then(() =>
      store.games.remove(slot),
    );
  }
}
