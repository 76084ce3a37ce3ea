// What a lesson asks of the judge and the solver. It runs in the worker: the page must not import it.
import { after, faceDownCount, type Move, type Position } from '../../engine';
import { BROWSER_BUDGET, solving, type Stepwise, tidy } from '../../solver';
import { bestLine, faultOf, GRADES, sayClosed } from '../judge';
import { untilProgress } from '../judge/search/line';
import { weigh } from '../judge/weigh';
import { cardMovesOf } from '../patterns';
import { carryOut } from './line';
import type { Objection } from './types';

/** A move that keeps the game must be a real mistake to be stopped. One that loses it always gets a reason, if there is one. */
export function objectionTo(before: Position, move: Move, isLost: boolean): Objection | undefined {
  const fault = faultOf(before, move, isLost ? GRADES.inaccuracy : GRADES.mistake);
  const better = (fault ?? (isLost ? weigh(before, move) : undefined))?.better;
  if (!better) return undefined;
  const { sentence, closed } = sayClosed('judge.say.closed', before, move, better);
  const moved = cardMovesOf([move]).map(({ card }) => card);
  return { isFault: fault !== undefined, closes: sentence.values, cards: [...moved, ...closed] };
}

/** A way on that does not lose: the exercise's moves that are `left` if they still work, else the judge's, else the solver's. */
export function* guiding(position: Position, left: readonly Move[]): Stepwise<readonly Move[]> {
  function* keepsGame(line: readonly Move[]): Stepwise<boolean> {
    return (yield* solving(after(position, line), BROWSER_BUDGET)).verdict !== 'unwinnable';
  }
  const own = carryOut(position, left) ?? [];
  if (faceDownCount(after(position, own)) < faceDownCount(position) && (yield* keepsGame(own))) return own;
  const advised = bestLine(position) ?? [];
  if (yield* keepsGame(advised)) return advised;
  const { verdict, moves } = yield* solving(position, BROWSER_BUDGET);
  return verdict === 'winnable' ? untilProgress(position, tidy(position, moves)) : [];
}
