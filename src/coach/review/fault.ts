import {
  after,
  type CardMove,
  faceDownCount,
  homeCount,
  isProgress,
  type Move,
  playLegal,
  type Position,
} from '../../engine';
import { firstChoice } from '../advice/choice';
import type { Topic } from '../advice/memory';
import { buriedCard, columnOf, emptiesForNothing, isLike, turnsUp } from '../advice/patterns';
import { hint, type Hint, type Principle } from '../hint';

type FaultLesson = Principle | Topic;

/** What the fair coach would have done in place of a move. */
export interface Alternative {
  readonly plan: readonly Move[];
  readonly lesson: FaultLesson;
  readonly reason: Hint['reason'];
}

const cardMoves = (moves: readonly Move[]): CardMove[] => moves.filter((move) => move.type === 'card');

/** Whether `moves` are the start of `plan`. Draws only bring a card round, so they do not count before one. */
function begins(plan: readonly Move[], moves: readonly Move[]): boolean {
  if (moves.at(-1)?.type === 'draw')
    return moves.every((move, index) => index < plan.length && isLike(move, plan[index]));
  const planned = cardMoves(plan);
  return cardMoves(moves).every((move, index) => index < planned.length && isLike(move, planned[index]));
}

/** How many of the moves had been played when the last progress was made. */
function lastProgress(start: Position, moves: readonly Move[]): number {
  let [position, home, count] = [start, homeCount(start), 0];
  for (const [index, move] of moves.entries()) {
    const played = playLegal(position, move);
    position = played.position;
    if (isProgress(played, home)) [home, count] = [homeCount(position), index + 1];
  }
  return count;
}

function lessonFor(before: Position, played: Move, plan: readonly Move[]): FaultLesson | undefined {
  if (played.type === 'draw') return 'look-before-drawing';
  const buried = buriedCard(before, played);
  if (cardMoves(plan).some(({ card, to }) => card === buried && to === 'foundation')) return 'dont-bury';
  const planTurnsUp = faceDownCount(after(before, plan)) < faceDownCount(before);
  if (turnsUp(before, played)) {
    const depth = (move: CardMove): number => columnOf(before, move.card)?.down.length ?? 0;
    if (planTurnsUp && cardMoves(plan).slice(-1).map(depth)[0] > depth(played)) return 'deepest-column';
    return played.to === 'foundation' ? 'dont-rush-home' : undefined;
  }
  if (played.to === 'foundation') return 'dont-rush-home';
  if (emptiesForNothing(before, played)) return 'empty-for-king';
  if (planTurnsUp) return 'reveal-first';
  return played.card === before.waste.at(-1) ? 'draw-with-purpose' : undefined;
}

/** What the hint would have played instead of the last of `moves`, unless it would have played that too. */
export function fairAlternative(start: Position, moves: readonly Move[]): Alternative | undefined {
  const earlier = moves.slice(0, -1);
  const played = moves[earlier.length];
  const before = after(start, earlier);
  const found = firstChoice(before);
  if (!found || begins(found.choice.moves, [played])) return undefined;

  // A player who asked for a hint, then followed its plan over several moves, is not at fault either.
  const asked = lastProgress(start, earlier);
  const underWay = asked < earlier.length ? hint(after(start, moves.slice(0, asked))) : undefined;
  if (underWay && begins(underWay.moves, moves.slice(asked))) return undefined;

  const { plan, choice } = found;
  return {
    plan,
    lesson: lessonFor(before, played, plan) ?? choice.principle,
    reason: choice.reason,
  };
}
