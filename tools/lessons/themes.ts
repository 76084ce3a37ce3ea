import type { LessonId } from '../../src/coach/lessons';
import { type Card, type CardMove, type Column, KING, type Position, rankOf } from '../../src/engine';
import { talonOf } from './games';

/** A choice in a game: card moves that end by turning up a card, and one move that loses. Draws are left out. */
export interface Choice {
  readonly position: Position;
  readonly right: readonly CardMove[];
  readonly trap: CardMove;
}

const columnOf = ({ columns }: Position, card: Card): Column | undefined =>
  columns.find(({ up }) => up.includes(card));

const inTalon = (position: Position, { card }: CardMove): boolean => talonOf(position).includes(card);

/** How many face-down cards the move uncovers the first of; undefined unless it takes a whole run. */
function depth(position: Position, { card }: CardMove): number | undefined {
  const column = columnOf(position, card);
  return column?.up[0] === card ? column.down.length : undefined;
}

const landsOn = ({ columns }: Position, { to }: CardMove): Card | undefined =>
  to === 'foundation' ? undefined : columns[to].up.at(-1);

const toColumn = ({ to }: CardMove): boolean => to !== 'foundation';

const kingInSight = (position: Position): boolean =>
  [...talonOf(position), ...position.columns.flatMap(({ down, up }) => (down.length > 0 ? up : []))].some(
    (card) => rankOf(card) === KING,
  );

/** Whether a choice illustrates a lesson. */
export const THEMES = {
  'reveal-first': ({ position, right, trap }) =>
    right.length === 1 && toColumn(right[0]) && !depth(position, trap) && depth(position, trap) !== 0,

  'empty-for-king': ({ position, right, trap }) =>
    depth(position, trap) === 0
      ? toColumn(trap) && trap.to === right[0].to && !kingInSight(position)
      : right.length === 2 && depth(position, right[0]) === 0 && rankOf(right[1].card) === KING,

  'look-before-drawing': ({ position, right, trap }) =>
    inTalon(position, trap) && right.length <= 2 && right.every((move) => columnOf(position, move.card)),

  'dont-bury': ({ position, right, trap }) =>
    (columnOf(position, trap.card)?.up.length ?? 0) >= 3 &&
    right.some((move) => !toColumn(move) && move.card === landsOn(position, trap)),

  'dont-rush-home': ({ position, right, trap }) =>
    !toColumn(trap) && landsOn(position, right[0]) === trap.card,

  'draw-with-purpose': ({ position, right, trap }) =>
    inTalon(position, trap) && inTalon(position, right[0]) && [trap, ...right].every(toColumn),

  'deepest-column': ({ position, right, trap }) =>
    right.length === 1 &&
    toColumn(trap) &&
    trap.to === right[0].to &&
    (depth(position, trap) || Infinity) + 2 <= (depth(position, right[0]) ?? 0),

  'split-a-run': ({ position, right: [first, ...rest] }) => {
    const run = columnOf(position, first.card)?.up ?? [];
    const freed = run[run.indexOf(first.card) - 1];
    return toColumn(first) && rest.some((move) => !toColumn(move) && move.card === freed);
  },
} satisfies Partial<Record<LessonId, (choice: Choice) => boolean>>;

export type Theme = keyof typeof THEMES;
