import type { Card, Move, PileId } from '../engine';

/** What a hint, a lesson or a review points at on the table. */
export interface Marks {
  /** Each gets a ring. */
  readonly cards?: readonly Card[];
  readonly piles?: readonly PileId[];
  /** Dims the rest of the table, except these cards. */
  readonly spotlight?: readonly Card[];
  /** Shown by an arrow and a ghost card. */
  readonly move?: Move;
}
