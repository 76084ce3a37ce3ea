import type { Move, Position } from '../../engine';
import { bestLine, passedOver, sayClosed, type Sentence } from '../judge';
import { untilProgress } from '../judge/search/line';
import { isSafeMove, turnsUp } from '../patterns';
import { explain, type Explanation } from './explain';

export type { Principle } from './explain';
export { habitPlan } from '../judge/search/habits';

export interface Hint extends Explanation {
  /** Legal, and ending with its first progress. */
  readonly moves: Move[];
  /** Why it does not turn up at once the card that the lessons point to. */
  readonly caveat?: Sentence;
}

function caveatOf(position: Position, line: readonly Move[]): Sentence | undefined {
  const expected = passedOver(position, line);
  if (!expected || isSafeMove(position, line[0])) return undefined;
  const key = turnsUp(position, line[0]) ? 'judge.say.shallower' : 'judge.say.passedOver';
  return sayClosed(key, position, expected, line).sentence;
}

/** The best plan from what the player can know. There is none exactly when the game is blocked or won. */
export function hint(position: Position): Hint | undefined {
  const line = bestLine(position);
  if (!line) return undefined;
  const caveat = caveatOf(position, line);
  return { moves: untilProgress(position, line), ...explain(position, line), ...(caveat && { caveat }) };
}
