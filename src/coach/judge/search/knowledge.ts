import { type Card, DECK, type DrawCount, isRed, KING, type Position, rankOf, suitOf } from '../../../engine';
import { ALL_RANKS, bitCount, FIRST_BITS, KINGS, safeAbove, swapPairs } from '../../../solver/bits';

/*
 * The judge reduces a position to sets of cards, in a few words of an Int32Array. A run alternates colours, so
 * the deck falls into two sides that never mix in a column. Each set is two words, one a side, with two bits a
 * rank: the twins, of the same rank and colour. Which twin a card lies on is left out, since it can be shifted.
 */

/** Face-up cards of the columns. */
export const UP = 0;
/** Face-up cards still where they were dealt, except a King with nothing beneath. */
export const HEADS = 2;
export const HOME = 4;
/** The stock and the waste. */
export const STOCK = 6;
export const EMPTY_COLUMNS = 8;
/** Cards in the waste, or 0 when that reaches the same cards as a new pass. */
export const WASTE = 9;
/** Face-down cards of the column whose top one is about to turn up, or 0. */
export const TURNING = 10;
export const SETS_SIZE = 11;

/** A card's place in a set: 32 times its side, plus its bit. */
export type Slot = number;

export const slotOf = (card: Card): Slot =>
  ((rankOf(card) + Number(isRed(card))) & 1) * 32 + (rankOf(card) - 1) * 2 + (suitOf(card) >> 1);

const CARDS = new Map(DECK.map((card) => [slotOf(card), card]));
export const cardAt = (slot: Slot): Card => CARDS.get(slot)!;

/** What the moves of a plan leave unchanged. */
export interface Setting {
  readonly draw: DrawCount;
  /** The stock in the order of a whole pass. It may list cards that have left. */
  readonly order: Uint8Array;
  /** By slot, the face-down cards under each head. */
  readonly depths: Uint8Array;
}

/** All that the player knows. Face-down cards are only counted, so nothing built on this can peek. */
export interface Knowledge extends Setting {
  readonly sets: Int32Array;
}

export function knowledgeOf({ draw, foundations, columns, stock, waste }: Position): Knowledge {
  const sets = new Int32Array(SETS_SIZE);
  const depths = new Uint8Array(64);
  const add = (set: number, card: Card): void => void (sets[set + (slotOf(card) >> 5)] |= 1 << slotOf(card));
  for (const card of DECK) if (rankOf(card) <= foundations[suitOf(card)]) add(HOME, card);
  for (const { down, up } of columns) {
    for (const card of up) add(UP, card);
    if (up.length === 0) sets[EMPTY_COLUMNS]++;
    else if (down.length > 0 || rankOf(up[0]) !== KING) {
      add(HEADS, up[0]);
      depths[slotOf(up[0])] = down.length;
    }
  }
  const pass = [...waste, ...stock];
  for (const card of pass) add(STOCK, card);
  sets[WASTE] = waste.length % draw === 0 || stock.length === 0 ? 0 : waste.length;
  return { draw, order: Uint8Array.from(pass, slotOf), depths, sets };
}

/** Equal for two positions in which the same plans lead to the same results. */
export const keyOf = ({ draw, order, depths, sets }: Knowledge): string =>
  String.fromCharCode(...depths, ...(draw === 3 ? order : [])) + `${draw} ${sets.join()}`;

/** Turns up `slot` in sets that are TURNING. */
export function turnUp({ sets, depths }: Knowledge, slot: Slot): void {
  const side = slot >> 5;
  depths[slot] = sets[TURNING] - 1;
  sets[TURNING] = 0;
  sets[UP + side] |= 1 << slot;
  if (depths[slot] > 0 || !((1 << slot) & KINGS)) sets[HEADS + side] |= 1 << slot;
}

const countTwins = (set: number): number => set - ((set >> 1) & FIRST_BITS);
export const withTwins = (set: number): number => ((set | (set >> 1)) & FIRST_BITS) * 3;
export const twinsOf = swapPairs;

/** In two bits a rank, how many face-up cards have nothing on them. */
export function uncoveredCounts(words: Int32Array, at: number, side: number): number {
  const up = words[at + UP + side];
  return (countTwins(up) - (countTwins(up & ~words[at + HEADS + side]) << 2)) & ALL_RANKS;
}

export const unseenCards = (words: Int32Array, at: number, side: number): number =>
  ALL_RANKS & ~(words[at + UP + side] | words[at + HOME + side] | words[at + STOCK + side]);

/** The cards that the foundations wait for. */
export const nextHome = (words: Int32Array, at: number, side: number): number =>
  ((words[at + HOME + 1 - side] << 2) | 3) & ~words[at + HOME + side] & ALL_RANKS;

/** Among the cards that are home or next to go, those that nothing can need. */
export function safeCards(words: Int32Array, at: number, side: number): number {
  const home = words[at + HOME + 1 - side];
  return safeAbove(home & twinsOf(home)) & ALL_RANKS;
}

export const stockSize = (words: Int32Array, at: number): number =>
  bitCount(words[at + STOCK]) + bitCount(words[at + STOCK + 1]);

export const unseenCount = (words: Int32Array, at: number): number =>
  bitCount(unseenCards(words, at, 0)) + bitCount(unseenCards(words, at, 1));
