import type { LessonId } from '../../src/coach/lessons';
import { type Card, type CardMove, type Column, KING, type Position, rankOf } from '../../src/engine';
import { movesInAPass, talonOf } from './games';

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

interface Pattern {
  /** Whether a move could be the lesson's trap. It is cheap, so it is asked before the solver. */
  readonly tempts: (position: Position, trap: CardMove) => boolean;
  /** Whether the right moves then make the lesson's point. */
  readonly shows: (choice: Choice) => boolean;
}

const LONG_RUN = 3;

export const THEMES = {
  'reveal-first': {
    tempts: (position, trap) => inTalon(position, trap) || !toColumn(trap),
    shows: ({ position, right, trap }) => right.length === 1 && toColumn(right[0]) && !depth(position, trap),
  },
  'empty-for-king': {
    tempts: (_position, trap) => toColumn(trap),
    shows: ({ position, right, trap }) =>
      depth(position, trap) === 0
        ? trap.to === right[0].to && !kingInSight(position)
        : right.length === 2 && depth(position, right[0]) === 0 && rankOf(right[1].card) === KING,
  },
  'look-before-drawing': {
    tempts: inTalon,
    shows: ({ position, right }) => right.length <= 2 && right.every(({ card }) => columnOf(position, card)),
  },
  'dont-bury': {
    tempts: (position, trap) =>
      (columnOf(position, trap.card)?.up.length ?? 0) >= LONG_RUN &&
      movesInAPass(position).some((move) => !toColumn(move) && move.card === landsOn(position, trap)),
    shows: ({ position, right, trap }) =>
      right.some((move) => !toColumn(move) && move.card === landsOn(position, trap)),
  },
  'dont-rush-home': {
    tempts: (_position, trap) => !toColumn(trap),
    shows: ({ position, right, trap }) => landsOn(position, right[0]) === trap.card,
  },
  'draw-with-purpose': {
    tempts: (position, trap) => inTalon(position, trap) && toColumn(trap),
    shows: ({ position, right }) => inTalon(position, right[0]) && right.every(toColumn),
  },
  'deepest-column': {
    tempts: (position, trap) => toColumn(trap) && Boolean(depth(position, trap)),
    shows: ({ position, right, trap }) =>
      trap.to === right[0].to && (depth(position, right[0]) ?? 0) >= (depth(position, trap) ?? 0) + 2,
  },
  'split-a-run': {
    tempts: (_position, trap) => toColumn(trap),
    shows: ({ position, right: [first, ...rest] }) => {
      const run = columnOf(position, first.card)?.up ?? [];
      const freed = run[run.indexOf(first.card) - 1];
      return toColumn(first) && rest.some((move) => !toColumn(move) && move.card === freed);
    },
  },
} satisfies Partial<Record<LessonId, Pattern>>;

export type Theme = keyof typeof THEMES;
