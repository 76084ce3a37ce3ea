import { after, type Card, type CardMove, DECK, type Move, type Position } from '../../engine';
import { cardMovesOf, isHome, wayTo } from '../patterns';

/** Stands in for the card that a move turns up: nothing fits on it, and it goes nowhere. */
const UNKNOWN: Card = 2 * DECK.length;

export function blindlyAfter(before: Position, move: Move): Position {
  const columns = before.columns.map(({ down, up }) => ({ down: down.map(() => UNKNOWN), up }));
  return after({ ...before, columns }, [move]);
}

/** The first card move of `better` that can no longer be made after the move. */
export function firstSpoilt(before: Position, move: Move, better: readonly Move[]): CardMove | undefined {
  let position = blindlyAfter(before, move);
  for (const step of cardMovesOf(better)) {
    const isMade =
      move.type === 'card' &&
      step.card === move.card &&
      isHome(position, step.card) === (step.to === 'foundation');
    const way = isMade ? [] : wayTo(position, step);
    if (!way) return step;
    position = after(position, way);
  }
  return undefined;
}
