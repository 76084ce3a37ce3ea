// Picks the one cause to tell. It never looks at a face-down card.
import type { Card, Message, Move, Position } from '../../../engine';
import { depthUnder, isLike, turnsUp } from '../../patterns';
import { type Cause, type Contrast, contrastOf, type Fact, movesCard } from './contrast';
import { causesInStock } from './in-stock';
import { causesOnTable } from './on-table';
import { moveValues } from './steps';

/** What is left to say when the move shuts nothing out: it does not do what the better line does. */
function lastResort({ before, move, steps, prize }: Contrast): Cause {
  const weight = 0.5;
  const other = steps.find((step) => !isLike(step.move, move))?.move.card;
  if (move.type === 'card' && (other === undefined || other === move.card))
    return { fact: 'misplaced', weight };
  if (move.type === 'card' && prize && !turnsUp(before, move)) return { fact: 'idle', weight: 1.1 };
  return { fact: 'delays', other: other!, weight };
}

export interface Found {
  readonly contrast: Contrast;
  readonly cause: Fact;
  /** Those of the move and of the cause, for any sentence about them. */
  readonly values: NonNullable<Message['values']>;
  readonly shutOut: readonly Card[];
}

/** `better` moves a card, and begins at `start`: the same table as `before`, or that table some draws earlier. */
export function causeOf(before: Position, move: Move, better: readonly Move[], start = before): Found {
  const contrast = contrastOf(before, move, better, start);
  const causes = [...(movesCard(contrast) ? causesOnTable(contrast) : []), ...causesInStock(contrast)];
  const [{ cause }] = [...causes, lastResort(contrast)]
    .map(({ weight, ...cause }) => ({ weight, cause }))
    .sort((a, b) => b.weight - a.weight);
  const count = 'other' in cause ? depthUnder(before, cause.other) : 0;
  // The sentence has a second wording for a move that turns up nothing, or that goes home.
  const isIdle = 'need' in cause && cause.need === 'unseen' && contrast.prize && !turnsUp(before, move);
  const context = move.type === 'card' && move.to === 'foundation' ? 'home' : isIdle && 'idle';
  const loser = 'other' in cause ? cause.other : 'first' in cause ? cause.first : undefined;
  return {
    contrast,
    cause,
    values: {
      ...moveValues(before, move),
      ...(count > 0 && { count }),
      ...(context && { context }),
      ...cause,
    },
    shutOut: loser === undefined ? [] : [loser],
  };
}
