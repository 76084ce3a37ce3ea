import {
  type Card,
  type CardMove,
  cardMove,
  columnRefusal,
  playLegal,
  type Position,
  rankOf,
  suitOf,
} from '../../src/engine';

export const talonOf = ({ waste, stock }: Position): Card[] => [...waste, ...stock];

/** The position that draws alone lead to, with `count` cards on the waste. */
export function drawnTo(position: Position, count: number): Position {
  const talon = talonOf(position);
  return { ...position, waste: talon.slice(0, count), stock: talon.slice(count) };
}

/** Plays a card, after drawing until it shows if it is in the stock or waste. */
export function playDrawing(position: Position, move: CardMove): Position {
  const at = talonOf(position).indexOf(move.card);
  return playLegal(at < 0 ? position : drawnTo(position, at + 1), move).position;
}

/** The moves that a casual player thinks of in a whole pass: a card home, a whole run, or a card of the stock. */
export function movesInAPass(position: Position): CardMove[] {
  const { columns, foundations } = position;
  const talon = talonOf(position);
  const tops = columns.map(({ up }) => up.at(-1));
  const moves: CardMove[] = [];
  for (const card of [...tops, ...talon]) {
    if (card !== undefined && rankOf(card) === foundations[suitOf(card)] + 1) {
      moves.push(cardMove(card, 'foundation'));
    }
  }
  const offer = (card: Card, mayOpenColumn: boolean): void => {
    const to = tops.findIndex((top) => (mayOpenColumn || top !== undefined) && !columnRefusal(card, top));
    if (to >= 0) moves.push(cardMove(card, to));
  };
  for (const { down, up } of columns) if (up.length > 0) offer(up[0], down.length > 0);
  for (const card of talon) offer(card, true);
  return moves;
}
