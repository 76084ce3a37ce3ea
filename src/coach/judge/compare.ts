import type { Card, Move, Position } from '../../engine';
import { cardUnder, isHome, isLike, isSafeMove, turnsUp } from '../patterns';
import { bestLine } from './choice';
import { GRADES } from './grades';
import { turnsOf } from './turns';
import { faultOf, weigh } from './weigh';
import { moveValues, sayClosed, type Sentence } from './why';

/** Half an inaccuracy: below that, the judge cannot tell two moves apart. */
const AS_GOOD = GRADES.inaccuracy / 2;

export interface Comparison {
  readonly verdict: 'same' | 'asGood' | 'worse';
  readonly cost: number;
  readonly sentence: Sentence;
  /** The cards that lose by the move. */
  readonly closed: readonly Card[];
}

/** « Pourquoi pas mon coup ? » Compares any legal move with the hint's, in one sentence. */
export function compareMove(before: Position, move: Move): Comparison {
  const weighing = weigh(before, move);
  if (!weighing || weighing.cost < AS_GOOD) {
    const hinted = bestLine(before)?.[0];
    const verdict = hinted && isLike(hinted, move) ? 'same' : 'asGood';
    const key = hinted ? verdict : 'blocked';
    const sentence = { key: `judge.say.${key}` as const, values: moveValues(before, move) };
    return { verdict, cost: weighing?.cost ?? 0, sentence, closed: [] };
  }
  const { cost, better } = weighing;
  const { sentence, closed } = sayClosed('judge.say.worse', before, move, better);
  const values = { ...sentence.values, points: Math.round(100 * cost) };
  return { verdict: 'worse', cost, sentence: { ...sentence, values }, closed };
}

/**
 * Judges a second try at a position. It fails at its first fault, and succeeds at its first move that settles
 * something. Until then, while it only draws, sends safe cards up or shifts cards that can go back, there is no answer.
 */
export function reviewRetry(start: Position, moves: readonly Move[]): Comparison | undefined {
  for (const { before, move } of turnsOf(start, moves)) {
    if (settles(before, move) || faultOf(before, move)) return compareMove(before, move);
  }
  return undefined;
}

function settles(before: Position, move: Move): boolean {
  if (move.type === 'draw') return false;
  const canGoBack = isHome(before, move.card) || cardUnder(before, move.card) !== undefined;
  return turnsUp(before, move) || !(canGoBack || isSafeMove(before, move));
}
