import type { Move, Position } from '../../engine';
import { firstChoice } from './choice';
import type { Topic } from './memory';
import { isLike } from './patterns';
import { type Advice, spot } from './spot';

export type { Advice, Topic };

/** What the coach has to say of a legal move, from what the player can know. Mostly nothing. */
export function advise(before: Position, move: Move, silenced: readonly Topic[]): Advice | undefined {
  const suspicions = spot(before, move).filter(({ advice }) => !silenced.includes(advice.topic));
  if (suspicions.length === 0) return undefined;
  const plan = firstChoice(before)?.plan;
  if (!plan) return undefined;
  const isPlanned = (candidate: Move): boolean => plan.some((planned) => isLike(planned, candidate));
  if (isPlanned(move)) return undefined;
  return suspicions.find(({ instead }) => !instead || isPlanned(instead))?.advice;
}
