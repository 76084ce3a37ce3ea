import type { DrawCount, Move, Position } from '../../engine';
import { explain, type Explanation } from './explain';
import { untilProgress } from './line';
import { Network } from './network';
import { Outlook } from './outlook';
import { lineFor } from './strategy';
import draw1 from './weights/draw1.json' with { type: 'json' };
import draw3 from './weights/draw3.json' with { type: 'json' };

export type { Principle } from './explain';
export { habitPlan } from './habits';

export interface Hint extends Explanation {
  /** Legal, and ending with its first progress. */
  readonly moves: Move[];
}

const outlooks: Partial<Record<DrawCount, Outlook>> = {};

const outlookFor = (draw: DrawCount): Outlook =>
  (outlooks[draw] ??= new Outlook(Network.from(draw === 1 ? draw1 : draw3)));

/** The best plan from what the player can know. There is none exactly when the game is blocked or won. */
export function hint(position: Position): Hint | undefined {
  const found = lineFor(position, (knowledge) => outlookFor(position.draw).bestPlan(knowledge));
  if (!found) return undefined;
  const line = [...found];
  return { moves: untilProgress(position, line), ...explain(position, line) };
}
