import { plainMoves } from '../../src/coach/patterns';
import { type Card, type CardMove, type Position, stockStops } from '../../src/engine';

export const talonOf = ({ waste, stock }: Position): Card[] => [...waste, ...stock];

/** The position at the start of a pass. */
export const recycled = (position: Position): Position => ({
  ...position,
  waste: [],
  stock: talonOf(position),
});

/** The moves that a casual player thinks of in a whole pass: a card home, a whole run, or a card of the stock. */
export const movesInAPass = (position: Position): CardMove[] => [
  ...plainMoves({ ...position, waste: [] }),
  ...stockStops(position).flatMap(({ card, stock, waste }) =>
    plainMoves({ ...position, stock, waste }).filter((move) => move.card === card),
  ),
];
