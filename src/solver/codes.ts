import { type Card, DECK, isRed, rankOf, suitOf } from '../engine';
import { ALL_RANKS, bitCount, KINGS, safeAbove, swapPairs } from './bits';

export { bitCount, highestBit, KINGS, lowestBit } from './bits';

/**
 * A card as the solver sees it: its kind (rank and colour, 0 to 25), plus TWIN for hearts and spades.
 * The two cards of a kind are twins. Kinds are numbered so that a card lies on its kind + 2.
 * A set of cards is two masks of kinds, one for each twin. Shifts are modulo 32, so `1 << code` is the kind's bit.
 */
export type Code = number;

/** A move of the solver: a card's code, plus HOME if it goes to its foundation rather than to a column. */
export type Step = number;

export const TWIN = 32;
export const HOME = 64;
export const CODES = 64;

export const ALL_KINDS = ALL_RANKS;
const ACES = 3;
const BLACK_KINDS = 0x1999999;

export function codeOf(card: Card): Code {
  const level = rankOf(card) - 1;
  return 2 * level + ((level & 1) ^ Number(isRed(card))) + (suitOf(card) >> 1) * TWIN;
}

export const codeOfStep = (step: Step): Code => step & (HOME - 1);

const CARDS = new Int8Array(CODES);
for (const card of DECK) CARDS[codeOf(card)] = card;

export const cardOfStep = (step: Step): Card => CARDS[codeOfStep(step)];

/** Whether the step's card is in a set. */
export const isIn = (step: Step, set0: number, set1: number): boolean =>
  ((step & TWIN ? set1 : set0) & (1 << step)) !== 0;

/** The kinds of a card's colour. Within one twin's mask, they are its suit. */
export const colourOf = (step: Step): number =>
  (1 << step) & BLACK_KINDS ? BLACK_KINDS : ALL_KINDS ^ BLACK_KINDS;

const otherColour = swapPairs;

/** The same suits, one rank higher. */
export const successors = (kinds: number): number => (otherColour(kinds) << 2) & ALL_KINDS;

/** The cards that the foundations accept, given those that they hold. */
export const nextHome = (home: number): number => (successors(home) | ACES) & ~home;

export const topHome = (home: number): number => home & ~(otherColour(home) >> 2);

/** The engine's `isSafeHome`, for every kind at once. */
export const safeKinds = (home0: number, home1: number): number => safeAbove(otherColour(home0 & home1));

/** The kinds that have more cards `shown` than there are cards `lying` on them. */
export const uncoveredKinds = (shown0: number, shown1: number, lying0: number, lying1: number): number =>
  ((shown0 | shown1) & ~((lying0 | lying1) << 2)) | (shown0 & shown1 & ~((lying0 & lying1) << 2));

/** An empty column counts as an uncovered card of the two kinds that a King would lie on. */
export const EMPTY_COLUMN = KINGS << 2;

export const emptyColumn = (piles: number, lying0: number, lying1: number): number =>
  piles + bitCount(lying0 & KINGS) + bitCount(lying1 & KINGS) < 7 ? EMPTY_COLUMN : 0;

/** The slot that a step takes up: an uncovered card of its own kind to go home, else of the kind that it lies on. */
export const slotOf = (step: Step): number => (step & HOME ? 1 : 4) << step;
