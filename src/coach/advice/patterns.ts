// Facts about a move that anyone can read on the table: none looks at a face-down card.
import {
  type Card,
  type CardMove,
  cardMove,
  type Column,
  columnRefusal,
  DECK,
  isSafeHome,
  KING,
  type Move,
  movesOf,
  play,
  type Position,
  rankOf,
  suitOf,
} from '../../engine';

export const columnOf = ({ columns }: Position, card: Card): Column | undefined =>
  columns.find(({ up }) => up.includes(card));

/** The same move, but for the choice between two columns that take the same card. */
export const isLike = (a: Move, b: Move): boolean =>
  a.type === 'card' && b.type === 'card'
    ? a.card === b.card && (a.to === 'foundation') === (b.to === 'foundation')
    : a.type === b.type;

/** Whether a legal move sends home a card that nothing can need. In draw 3, taking a waste card is never safe. */
export const isSafeMove = (before: Position, move: Move): boolean =>
  move.type === 'card' &&
  move.to === 'foundation' &&
  isSafeHome(before, move.card) &&
  (before.draw === 1 || before.waste.at(-1) !== move.card);

/** The cards that lie directly on a face-down one, deepest column first. */
export const coveringCards = ({ columns }: Position): Card[] =>
  columns
    .filter(({ down }) => down.length > 0)
    .sort((a, b) => b.down.length - a.down.length)
    .map(({ up }) => up[0]);

export const turnsUp = (before: Position, { card }: CardMove): boolean =>
  coveringCards(before).includes(card);

/** The moves that turn up a card at once, deepest column first. */
export const turningMoves = (position: Position): CardMove[] =>
  coveringCards(position).flatMap((card) => movesOf(position, card));

/** Whether a move empties a column while no King waits, on face-down cards or in the waste. */
export function emptiesForNothing(before: Position, { card }: CardMove): boolean {
  const source = columnOf(before, card);
  return (
    source?.down.length === 0 &&
    source.up[0] === card &&
    [card, ...coveringCards(before), ...before.waste].every((other) => rankOf(other) !== KING)
  );
}

/** The card that a move covers, if it was the next one of its foundation. */
export function buriedCard(before: Position, { to }: CardMove): Card | undefined {
  const top = to === 'foundation' ? undefined : before.columns[to].up.at(-1);
  return top !== undefined && play(before, cardMove(top, 'foundation')).ok ? top : undefined;
}

/** Whether a card that could lie on this one has yet to find a place, at home or on another card. */
export const mayBeNeeded = ({ foundations, columns }: Position, card: Card): boolean =>
  DECK.some(
    (other) =>
      !columnRefusal(other, card) &&
      rankOf(other) > foundations[suitOf(other)] &&
      columns.every(({ up }) => up.indexOf(other) < 1),
  );
