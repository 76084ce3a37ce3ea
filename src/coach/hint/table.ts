import { type Card, DECK, type DrawCount, isRed, KING, type Position, rankOf, suitOf } from '../../engine';

/*
 * A table is a position reduced to sets of cards, in a few words of an Int32Array. A run alternates colours, so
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
export const TABLE_SIZE = 11;

const ALL = 0x3ffffff;
export const KINGS = 0x3000000;
const FIRST_TWINS = 0x1555555;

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
  readonly table: Int32Array;
}

export function knowledgeOf({ draw, foundations, columns, stock, waste }: Position): Knowledge {
  const table = new Int32Array(TABLE_SIZE);
  const depths = new Uint8Array(64);
  const add = (set: number, card: Card): void => void (table[set + (slotOf(card) >> 5)] |= 1 << slotOf(card));
  for (const card of DECK) if (rankOf(card) <= foundations[suitOf(card)]) add(HOME, card);
  for (const { down, up } of columns) {
    for (const card of up) add(UP, card);
    if (up.length === 0) table[EMPTY_COLUMNS]++;
    else if (down.length > 0 || rankOf(up[0]) !== KING) {
      add(HEADS, up[0]);
      depths[slotOf(up[0])] = down.length;
    }
  }
  const pass = [...waste, ...stock];
  for (const card of pass) add(STOCK, card);
  table[WASTE] = waste.length % draw === 0 || stock.length === 0 ? 0 : waste.length;
  return { draw, order: Uint8Array.from(pass, slotOf), depths, table };
}

/** Turns up `slot` in a table that is TURNING. */
export function turnUp({ table, depths }: Knowledge, slot: Slot): void {
  const side = slot >> 5;
  depths[slot] = table[TURNING] - 1;
  table[TURNING] = 0;
  table[UP + side] |= 1 << slot;
  if (depths[slot] > 0 || !((1 << slot) & KINGS)) table[HEADS + side] |= 1 << slot;
}

export const lowestBit = (set: number): number => 31 - Math.clz32(set & -set);

export function sizeOf(set: number): number {
  const pairs = countTwins(set);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

const countTwins = (set: number): number => set - ((set >> 1) & FIRST_TWINS);
export const withTwins = (set: number): number => ((set | (set >> 1)) & FIRST_TWINS) * 3;
export const twinsOf = (set: number): number => ((set & FIRST_TWINS) << 1) | ((set >> 1) & FIRST_TWINS);

/** In two bits a rank, how many face-up cards have nothing on them. */
export function uncoveredCounts(words: Int32Array, at: number, side: number): number {
  const up = words[at + UP + side];
  return (countTwins(up) - (countTwins(up & ~words[at + HEADS + side]) << 2)) & ALL;
}

export const unseenCards = (words: Int32Array, at: number, side: number): number =>
  ALL & ~(words[at + UP + side] | words[at + HOME + side] | words[at + STOCK + side]);

/** The cards that the foundations wait for. */
export const nextHome = (words: Int32Array, at: number, side: number): number =>
  ((words[at + HOME + 1 - side] << 2) | 3) & ~words[at + HOME + side] & ALL;

/** The engine's `isSafeHome`, for a whole side at once. */
export function safeCards(words: Int32Array, at: number, side: number): number {
  const home = words[at + HOME + 1 - side];
  return (((home & twinsOf(home)) << 4) | 0xf) & ((twinsOf(home) << 6) | 0x3f) & ALL;
}

const EVERY_THIRD = 0x249249;

/** A bit for each place in a pass whose card can be brought to the top of the waste, drawing by three. */
export const drawablePlaces = (size: number, waste: number): number =>
  (EVERY_THIRD << 2) | (1 << (size - 1)) | (waste > 0 ? EVERY_THIRD << (waste - 1) : 0);

export const stockSize = (words: Int32Array, at: number): number =>
  sizeOf(words[at + STOCK]) + sizeOf(words[at + STOCK + 1]);

export const unseenCount = (words: Int32Array, at: number): number =>
  sizeOf(unseenCards(words, at, 0)) + sizeOf(unseenCards(words, at, 1));
