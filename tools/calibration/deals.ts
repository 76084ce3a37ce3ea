import { dailyDealIn } from '../../src/coach/deals/daily';
import { findDeal } from '../../src/coach/deals/levels';
import { type DealKind, dealPosition, type DrawCount, type Position, RATED_LEVELS } from '../../src/engine';

export const CHOSEN_KINDS = [...RATED_LEVELS, 'daily'] as const;

function numberOf(kind: DealKind, draw: DrawCount, seed: number): number {
  if (kind === 'random') return seed;
  if (kind !== 'daily') return findDeal(kind, draw, seed);
  return dailyDealIn(draw, new Date(Date.UTC(2027, 0, seed)).toISOString().slice(0, 10));
}

/**
 * Deals as the game would choose them. Two ranges of seeds give different deals, as long as they stay within the
 * list of easy draw-3 deals.
 */
export const dealsOf = (kind: DealKind, draw: DrawCount, first: number, count: number): Position[] =>
  Array.from({ length: count }, (_, index) => dealPosition(numberOf(kind, draw, first + index), draw));
