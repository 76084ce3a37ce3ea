import type { Move, Position } from '../../engine';
import { explain, type Explanation } from './explain';
import { habitLine } from './habits';
import { untilProgress } from './line';

export type { Principle } from './explain';
export { habitPlan } from './habits';

export interface Hint extends Explanation {
  /** Legal, and ending with its first progress. */
  readonly moves: Move[];
}

/** The best plan from what the player can know. There is none exactly when the game is blocked or won. */
export function hint(position: Position): Hint | undefined {
  const line = [...(habitLine(position) ?? [])];
  if (line.length === 0) return undefined;
  return { moves: untilProgress(position, line), ...explain(position, line) };
}
