// All that the hint knows of a game with limited passes comes through this file.
import { type Card, type Position, type Random, shuffled } from '../../../engine';
import { unseenCards } from '../../patterns';

/** Whether the stock holds cards that the player has never seen. */
export const hasUndrawnCards = ({ recycled, stock }: Position): boolean => !recycled && stock.length > 0;

/** What can be played without drawing an unknown card: until the stock is known, it is as if there were none. */
export const inSight = (position: Position): Position =>
  hasUndrawnCards(position) ? { ...position, stock: [], passes: 1 } : position;

/** In the deck's order, which tells nothing. */
export const unknownCards = (position: Position): Card[] => unseenCards(inSight(position));

/** A position that looks the same to the player. */
export function imagine(position: Position, unknown: readonly Card[], random: Random): Position {
  const cards = shuffled(unknown, random);
  const columns = position.columns.map(({ down, up }) => ({ down: cards.splice(0, down.length), up }));
  return { ...position, columns, stock: hasUndrawnCards(position) ? cards : position.stock };
}
