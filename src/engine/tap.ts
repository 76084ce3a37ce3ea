import type { Card } from './cards';
import { type CardMove, targetPile } from './move';
import { columnIndex, isColumn, type PileId, type Position } from './position';
import { lift, movesOf } from './rules';

/**
 * Where a tap sends a card: its foundation, else a column. `visited` holds the piles that the taps just before
 * took it from, oldest first, so that tapping again goes round all its places.
 */
export function tapMove(
  position: Position,
  card: Card,
  visited: readonly PileId[] = [],
): CardMove | undefined {
  const run = lift(position, card);
  if (typeof run === 'string') return undefined;
  const source = isColumn(run.from) ? position.columns[columnIndex(run.from)] : undefined;
  const headsColumn = source?.down.length === 0 && source.up[0] === card;
  const shiftsKing = ({ to }: CardMove): boolean =>
    headsColumn && to !== 'foundation' && position.columns[to].up.length === 0;
  return movesOf(position, card)
    .filter((move) => visited.length > 0 || !shiftsKing(move))
    .sort((a, b) => visited.lastIndexOf(targetPile(a)) - visited.lastIndexOf(targetPile(b)))
    .at(0);
}
