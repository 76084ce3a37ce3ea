import { type Card, cardOf, DECK, type Suit, SUITS } from './cards';
import { sum } from './numbers';

export const DRAW_COUNTS = [1, 3] as const;
export type DrawCount = (typeof DRAW_COUNTS)[number];

/** `cumulative` is Vegas, carried over from game to game. */
export const SCORINGS = ['standard', 'vegas', 'cumulative'] as const;
export type Scoring = (typeof SCORINGS)[number];

export interface Rules {
  readonly draw: DrawCount;
  /** How many passes through the stock are allowed, from the game's start. Missing if there is no limit. */
  readonly passes?: number;
  readonly scoring?: Scoring;
}

/** Both lists go from the most buried card to the top. */
export interface Column {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

export interface Position extends Rules {
  /** How many times the waste has become the stock. It is only counted when passes are limited. */
  readonly recycled?: number;
  /** The top rank of each suit's foundation, 0 if it is empty. */
  readonly foundations: readonly number[];
  readonly columns: readonly Column[];
  /** Next drawn first. */
  readonly stock: readonly Card[];
  /** Top last. */
  readonly waste: readonly Card[];
}

export const COLUMN_IDS = ['t1', 't2', 't3', 't4', 't5', 't6', 't7'] as const;
export const FOUNDATION_IDS = ['fC', 'fD', 'fH', 'fS'] as const;
export const PILE_IDS = ['stock', 'waste', ...FOUNDATION_IDS, ...COLUMN_IDS] as const;
export type ColumnId = (typeof COLUMN_IDS)[number];
export type FoundationId = (typeof FOUNDATION_IDS)[number];
export type PileId = (typeof PILE_IDS)[number];

export const STOCK_SIZE = 24;
export const MAX_FACE_DOWN = 6;

/** The column's index from 0, or -1 for any other pile. */
export const columnIndex = (pile: PileId): number => COLUMN_IDS.indexOf(pile as ColumnId);
export const isColumn = (pile: PileId): pile is ColumnId => pile.startsWith('t');
export const isFoundation = (pile: PileId): pile is FoundationId => pile.startsWith('f');

export const homeCount = (position: Position): number => sum(position.foundations);

export const faceDownCount = (position: Position): number =>
  position.columns.reduce((total, column) => total + column.down.length, 0);

export const isWon = (position: Position): boolean => homeCount(position) === DECK.length;

export const foundationCards = (foundations: readonly number[], suit: Suit): Card[] =>
  Array.from({ length: foundations[suit] }, (_, below) => cardOf(below + 1, suit));

/** Any pile seen as a column: its face-down cards, then its face-up ones, top last. */
export function pileOf(position: Position, pile: PileId): Column {
  if (pile === 'stock') return { down: position.stock.toReversed(), up: [] };
  if (pile === 'waste') return { down: [], up: position.waste };
  if (isColumn(pile)) return position.columns[columnIndex(pile)];
  const suit = SUITS[FOUNDATION_IDS.indexOf(pile)];
  return { down: [], up: foundationCards(position.foundations, suit) };
}
