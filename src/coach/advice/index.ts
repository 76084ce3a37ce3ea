import type { Move, Position } from '../../engine';
import { hint } from '../hint';
import type { Topic } from './memory';
import { isLike } from './patterns';
import { type Advice, spot } from './spot';

export type { Advice };
export type { Topic };

/** What the coach has to say of a legal move, from the visible cards alone. Mostly nothing. */
export function advise(before: Position, move: Move, silenced: readonly Topic[]): Advice | undefined {
  const suspicion = spot(before, move).find(({ advice }) => !silenced.includes(advice.topic));
  if (!suspicion) return undefined;
  const plan = hint(before)?.moves;
  if (!plan || plan.some((planned) => isLike(planned, move))) return undefined;
  return suspicion.advice;
}
