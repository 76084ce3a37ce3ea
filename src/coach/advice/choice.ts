import { after, faceDownCount, type Move, type Position } from '../../engine';
import { hint, type Hint } from '../hint';
import { isSafeMove } from './patterns';

/** Whether a plan only sends a safe card home, and shows nothing new. */
function commitsToNothing(position: Position, plan: readonly Move[]): boolean {
  const approach = plan.slice(0, -1);
  return (
    approach.every(({ type }) => type === 'draw' && position.draw === 1) &&
    isSafeMove(after(position, approach), plan[approach.length]) &&
    faceDownCount(after(position, plan)) === faceDownCount(position)
  );
}

/**
 * The hint's first real choice, and the plan that leads to it and plays it. A hint that sends an Ace home says
 * nothing against the player's move, which may be the very next hint.
 */
export function firstChoice(position: Position): { plan: Move[]; choice: Hint } | undefined {
  const choice = hint(position);
  if (!choice) return undefined;
  const later = commitsToNothing(position, choice.moves) && firstChoice(after(position, choice.moves));
  return later ? { ...later, plan: [...choice.moves, ...later.plan] } : { plan: choice.moves, choice };
}
