// Which plan the judge plays. Among plans that are about as good, it is the one that the lessons teach.
import {
  type CardMove,
  type DrawCount,
  formatPosition,
  KING,
  type Move,
  type Position,
  rankOf,
} from '../../engine';
import { cardMovesOf, depthUnder, isAtFoot, isSafeMove, turningMoves, turnsUp } from '../patterns';
import { rareEnding } from './ending';
import { expertFor } from './expert';
import { memoized } from './memo';
import { knowledgeOf } from './search/knowledge';
import { lineOf, stepOf } from './search/line';
import type { Effort, Plan } from './search/outlook';
import { lineFor } from './search/strategy';
import { firstSpoilt } from './spoilt';

const EFFORTS: Record<DrawCount, Effort> = {
  1: { plans: 200, contenders: 8, budget: 150_000 },
  3: { plans: 200, contenders: 12, budget: 180_000 },
};

/**
 * How much better a plan must be, in chance of winning, to go against a lesson. It takes much more if the plan could
 * just as well follow the card that it passes over: the look-ahead misses long plans, and would see a gain that is none.
 */
const HANDICAPS: Record<
  DrawCount,
  Record<'passesOver' | 'isShallower', { canWait: number; cannot: number }>
> = {
  1: { passesOver: { canWait: 0.06, cannot: 0.04 }, isShallower: { canWait: 0.03, cannot: 0.01 } },
  3: {
    passesOver: { canWait: 0.2, cannot: 0.15 },
    isShallower: { canWait: 0.05, cannot: 0.025 },
  },
};
const COLUMN_LEFT_EMPTY = 0.01;
const EACH_DRAW = 0.0001;

/** The move that the first tip asks for, if `line` passes over it: a card turned up at once, from the deepest column. */
export function passedOver(position: Position, [first]: readonly Move[]): CardMove | undefined {
  const deepest = turningMoves(position).at(0);
  const depth = first.type === 'card' ? depthUnder(position, first.card) : 0;
  return deepest && depth < depthUnder(position, deepest.card) ? deepest : undefined;
}

/** Whether a line empties a column and brings it no King. */
function leavesColumnEmpty(position: Position, line: readonly Move[]): boolean {
  const moves = cardMovesOf(line);
  const emptied = moves.filter((move) => isAtFoot(position, move.card) && !isSafeMove(position, move));
  return emptied.length > 0 && !moves.some(({ card, to }) => rankOf(card) === KING && to !== 'foundation');
}

function tipHandicap(position: Position, line: readonly Move[]): number {
  const deepest = passedOver(position, line);
  if (!deepest) return 0;
  const isShallower = turnsUp(position, line[0]);
  const canWait = (isShallower ? [deepest] : turningMoves(position)).some(
    (move) => !firstSpoilt(position, move, line),
  );
  return HANDICAPS[position.draw][isShallower ? 'isShallower' : 'passesOver'][canWait ? 'canWait' : 'cannot'];
}

function handicapOf(position: Position, line: readonly Move[]): number {
  return (
    tipHandicap(position, line) +
    (leavesColumnEmpty(position, line) ? COLUMN_LEFT_EMPTY : 0) +
    EACH_DRAW * (line.length - cardMovesOf(line).length)
  );
}

/** The way to turn up the next card. There is none if no card is face down, or none can be reached. */
export const bestPlan = memoized(
  (position: Position) => `${position.draw} ${formatPosition(position)}`,
  (position): Plan | undefined =>
    expertFor(position).outlook.choose(
      knowledgeOf(position),
      EFFORTS[position.draw],
      (steps) => handicapOf(position, [...lineOf(position, steps)]),
      turningMoves(position).map(stepOf),
    ),
);

/** Moves that make progress, with those that they prepare. There are none exactly when the game is blocked or won. */
export function bestLine(position: Position): Move[] | undefined {
  const safeTurn = turningMoves(position).find((move) => isSafeMove(position, move));
  const line = safeTurn
    ? [safeTurn]
    : (rareEnding(position) ?? lineFor(position, () => bestPlan(position)?.steps));
  return line && [...line];
}
