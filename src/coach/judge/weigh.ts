// How a move stands against the judge's own line.
import { after, clamp, type DealKind, faceDownCount, type Move, movesOf, type Position } from '../../engine';
import { cardMovesOf, isFree, isLike, isSafeMove, lastOf, turnsUp } from '../patterns';
import { chanceAfter, chanceAt, rounded } from './chance';
import { bestLine, bestPlan } from './choice';
import { GRADES } from './grades';
import { oddsAhead, oddsOf } from './odds';
import { untilProgress } from './search/line';

/** A card can go on from any of its places to another, so they are all worth what the best one is. */
const placesOf = (before: Position, move: Move): Move[] =>
  (move.type === 'card' ? movesOf(before, move.card) : [move]).filter(
    (place, index, all) => all.findIndex((other) => isLike(other, place)) === index,
  );

/** What a legal move seems to cost, looking no further after it than before: a few milliseconds. */
export function dropOf(before: Position, move: Move): number {
  if (isFree(before, move)) return 0;
  const best = Math.max(...placesOf(before, move).map((place) => oddsAhead(before, place)));
  return Math.max(0, oddsOf(before) - best);
}

/** Whether a move is how a line begins. Draws only bring a card round, and a card's places are all one. */
export function opens(line: readonly Move[], move: Move): boolean {
  return move.type === 'draw' ? line[0].type === 'draw' : cardMovesOf(line)[0].card === move.card;
}

/** The judge's line, up to the next card turned up. Safe cards that could go up first are left out: they decide nothing. */
export function judgesLine(position: Position): Move[] | undefined {
  const plan = faceDownCount(position) > 0 ? bestPlan(position) : undefined;
  if (plan) return [...plan];
  const line = bestLine(position);
  if (!line) return undefined;
  const first = untilProgress(position, line);
  const isSafe = isSafeMove(position, first[0]) && !turnsUp(position, first[0]);
  return [...first, ...((isSafe && judgesLine(after(position, first))) || [])];
}

/**
 * How much of the fall in chance is held against a legal move: what the judge's line would have kept. A fall under
 * `least` is not looked into, which spares most moves the search for that line.
 */
export function lossOf(before: Position, move: Move, level: DealKind, least = 0): number {
  if (isFree(before, move)) return 0;
  const left = Math.max(...placesOf(before, move).map((place) => chanceAfter(before, place, level)));
  const fall = rounded(chanceAt(before, level) - left);
  const line = fall > 0 && fall >= least && judgesLine(before);
  if (!line || opens(line, move) || opens(bestLine(before)!, move)) return 0;
  const kept = chanceAfter(...lastOf(before, line), level);
  return clamp(rounded(kept - left), 0, fall);
}

/** The one meaning of "as good as the best": a move is not, if it loses enough for the mildest grade. */
export const isAsGood = (before: Position, move: Move, level: DealKind): boolean =>
  lossOf(before, move, level, GRADES.inaccuracy) < GRADES.inaccuracy;

/** What best follows a legal move, up to the next card turned up. */
export function sequelOf(before: Position, move: Move): Move[] {
  if (turnsUp(before, move)) return [];
  const next = after(before, [move]);
  return faceDownCount(next) > 0 ? [...(bestPlan(next) ?? [])] : [];
}
