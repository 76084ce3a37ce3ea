import { type Card, DECK, isRed, rankOf, suitOf } from '../engine';

/**
 * A card as the search sees it: its kind (rank and colour, 0 to 25), plus 32 for hearts and spades.
 * The two cards of a kind are twins. A card lies on kind + 2, and a set of cards is two masks of kinds.
 * JavaScript shifts modulo 32, so `1 << code` is the bit of a card's kind.
 */
export type Code = number;

export const TWIN = 32;
export const KINGS = 3 << 24;

export function codeOf(card: Card): Code {
  const level = rankOf(card) - 1;
  return 2 * level + ((level & 1) ^ Number(isRed(card))) + (suitOf(card) >> 1) * TWIN;
}

export const CARD_OF_CODE = new Int8Array(2 * TWIN);
for (const card of DECK) CARD_OF_CODE[codeOf(card)] = card;

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** The same ranks in the other colour. */
export const otherColour = (kinds: number): number => ((kinds & 0x1555555) << 1) | ((kinds >> 1) & 0x1555555);

/** The cards that can go on the foundations next, given those that are there. */
export const nextHome = (home: number): number => ((otherColour(home) << 2) | 3) & ~home & 0x3ffffff;

export function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A move of the search: a card's code, plus HOME if it goes to its foundation rather than to a column. */
export type Step = number;
export const HOME = 64;
export const codeOfStep = (step: Step): Code => step & (HOME - 1);
