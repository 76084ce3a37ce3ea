import type { Card, Move, Position } from '../../engine';
import { isLike } from '../patterns';
import { bestLine } from './choice';
import { GRADES, weigh } from './weigh';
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
