// The chance of winning as it is shown: one figure for a position, in whole points. Every cost is a fall of it.
import { after, clamp, type DealKind, type Move, type Position, statusOf } from '../../engine';
import { turnsUp } from '../patterns';
import { asDealt } from './dealt';
import { isHopeless } from './ending';
import { oddsAfter, oddsOf } from './odds';

/** To a whole point. */
export const rounded = (chance: number): number => Math.round(100 * chance) / 100 + 0;

/** An estimate never passes for a certainty. */
export const uncertain = (odds: number): number => clamp(rounded(odds), 0.01, 0.99);

const isProvenLost = (position: Position): boolean =>
  statusOf(position) === 'blocked' || isHopeless(position);

/** `level` says how the game's deal was chosen. */
export function chanceAt(position: Position, level: DealKind = 'random'): number {
  const odds = oddsOf(position);
  if (odds === 1) return 1;
  return odds === 0 && isProvenLost(position) ? 0 : uncertain(asDealt(odds, position, level));
}

/** After a legal move, and before any card that it turns up is seen. */
export function chanceAfter(before: Position, move: Move, level: DealKind = 'random'): number {
  if (!turnsUp(before, move)) return chanceAt(after(before, [move]), level);
  const odds = oddsAfter(before, move);
  return odds === 1 ? 1 : uncertain(asDealt(odds, before, level));
}
