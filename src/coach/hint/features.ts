import {
  drawablePlaces,
  EMPTY_COLUMNS,
  HEADS,
  HOME,
  KINGS,
  lowestBit,
  type Setting,
  sizeOf,
  STOCK,
  stockSize,
  TURNING,
  uncoveredCounts,
  unseenCards,
  unseenCount,
  UP,
  WASTE,
} from './table';

/*
 * A table is described by small facts, such as "a head over 4 cards, whose parents are unseen and which is 2 steps
 * from home". Each fact is a row of the network's weights, so any change here calls for new training.
 */

// The state of a card. 2 is face up, 3 a bare head, with nothing beneath. A shut card of the stock does not come up.
const IS_HOME = 0;
const IS_UNSEEN = 1;
const IS_COVERING = 4;
const IS_DRAWABLE = 5;
const IS_SHUT = 6;
const STATES = 7;
const PAIRS = 28;

// How a card can reach a column: at once, on one or more stock cards, or not until 0 to 3 unseen cards show.
const FITS = 0;
const ON_ONE = 1;
const ON_MORE = 2;
const ON_SHUT = 3;
const WAITS = 4;
const COLUMN_WAYS = 8;
// How it can go home: at once, after one or two known cards, after more, or after one or more unseen ones.
const IS_NEXT = 0;
const IS_NEAR = 1;
const IS_FAR = 2;
const AFTER_UNSEEN = 3;
const HOME_WAYS = 5;

let rows = 0;
/** Reserves a row for each combination of some values, and gives the first. */
function family(...sizes: number[]): number {
  const first = rows;
  rows += sizes.reduce((product, size) => product * size);
  return first;
}

const TWINS_AND_PARENTS = family(PAIRS, PAIRS + 3);
const TWINS_AND_RANK = family(PAIRS, 13);
const CARD_IN_SUIT = family(STATES - 1, STATES, 5, 3);
const HEAD_WAYS = family(COLUMN_WAYS, HOME_WAYS, 7);
const HEAD_SHARE = family(COLUMN_WAYS, HOME_WAYS, 4);
const HEAD_RANK = family(13, 7);
const HIDDEN_TURNING = family(22, 7);
const HIDDEN_MOBILITY = family(22, 4);
const HIDDEN_STOCK = family(6, 25);
const ROOM_FOR_KINGS = family(3, 3, 3, 3);
const LUCK = family(6, 4, 2);
// Each draw has its own weights, so the rows from here on serve twice.
const SHARED_ROWS = rows;
const CARD_WAYS = family(5, 6, COLUMN_WAYS, HOME_WAYS);
const CARD_DEMAND = family(5, 3, 3, HOME_WAYS, 3);
const UNSEEN_WAYS = family(COLUMN_WAYS, HOME_WAYS, 6);
const DRAW_1_ROWS = rows;
rows = SHARED_ROWS;
const STOCK_WAYS = family(5, 3, COLUMN_WAYS, HOME_WAYS);
const STOCK_NEED = family(5, 3, 4, 3);
const STOCK_RANK = family(5, 13);
const STOCK_GROUP = family(64, 3);
const STOCK_MOBILITY = family(6, 4, 4);

export const ROWS = { 1: DRAW_1_ROWS, 3: rows };

/** More than any table has. */
export const MAX_FACTS = 256;

const facts = new Uint16Array(MAX_FACTS);
let count = 0;
let bareHeads = 0;
const states = new Uint8Array(64);
const homeWays = new Uint8Array(64);
/** Lower cards of the suit that lie on face-down ones, to at most 2. */
const coveringBelow = new Uint8Array(64);
/** By slot halved, since twins share them. */
const columnWays = new Uint8Array(32);
/** The stock's slots, in order. */
const pass = new Uint8Array(24);

const { min } = Math;

/** Rows of the network's weights: the first `count` of `rows`. */
export interface Facts {
  readonly rows: Uint16Array;
  readonly count: number;
}

/** The facts of a table that is about to turn up a card. They last until the next call. */
export function describe(words: Int32Array, at: number, setting: Setting): Facts {
  count = bareHeads = 0;
  readStates(words, at, setting);
  describeSuits();
  for (let side = 0; side < 2; side++) describeRanks(words, at, side);
  const mobility = describeColumns(words, at, setting);
  if (setting.draw === 3) describeStock(stockSize(words, at), mobility);
  else describeCards(words, at);
  return { rows: facts, count };
}

function readStates(words: Int32Array, at: number, { draw, order, depths }: Setting): void {
  for (let side = 0; side < 2; side++) {
    const heads = words[at + HEADS + side];
    const odd = unseenCards(words, at, side) | heads | words[at + STOCK + side];
    const up = words[at + UP + side];
    const stock = words[at + STOCK + side];
    for (let bit = 0; bit < 26; bit++) {
      states[side * 32 + bit] = ((odd >> bit) & 1) + 2 * ((up >> bit) & 1) + 4 * ((stock >> bit) & 1);
    }
    for (let set = heads; set; set &= set - 1) {
      const slot = side * 32 + lowestBit(set);
      if (depths[slot] > 0) states[slot] = IS_COVERING;
      else bareHeads++;
    }
  }
  const size = stockSize(words, at);
  const places = drawablePlaces(size, words[at + WASTE]);
  for (let place = 0, index = 0; draw === 3 && index < size; place++) {
    const slot = order[place];
    if (states[slot] !== IS_DRAWABLE) continue;
    states[slot] = IS_SHUT - ((places >> index) & 1);
    pass[index++] = slot;
  }
}

function describeSuits(): void {
  for (let suit = 0; suit < 4; suit++) {
    let slot = (suit & 1) + (suit >> 1) * 32;
    let below = IS_HOME;
    let distance = 0;
    let unseen = 0;
    let covering = 0;
    for (let rank = 0; rank < 13; rank++, slot = (slot ^ 32) + 2) {
      const state = states[slot];
      if (state === IS_HOME) continue;
      const row = (((state - 1) * STATES + below) * 5 + min(distance, 4)) * 3 + min(unseen, 2);
      facts[count++] = CARD_IN_SUIT + row;
      if (unseen > 0) homeWays[slot] = AFTER_UNSEEN + min(unseen - 1, 1);
      else homeWays[slot] = distance === 0 ? IS_NEXT : distance <= 2 ? IS_NEAR : IS_FAR;
      coveringBelow[slot] = min(covering, 2);
      below = state;
      distance++;
      if (state === IS_UNSEEN) unseen++;
      if (state === IS_COVERING) covering++;
    }
  }
}

/** From the Kings down, since a card's way to a column goes through its parents'. */
function describeRanks(words: Int32Array, at: number, side: number): void {
  const uncovered = uncoveredCounts(words, at, side);
  const empty = words[at + EMPTY_COLUMNS];
  let parents = PAIRS + min(empty, 2);
  let way = empty > 0 ? FITS : WAITS + min(bareHeads, 3);
  for (let rank = 12; rank >= 0; rank--) {
    const slot = side * 32 + rank * 2;
    const low = min(states[slot], states[slot + 1]);
    const high = states[slot] + states[slot + 1] - low;
    const pair = ((high * (high + 1)) >> 1) + low;
    if (high !== IS_HOME) {
      facts[count++] = TWINS_AND_PARENTS + pair * (PAIRS + 3) + parents;
      facts[count++] = TWINS_AND_RANK + pair * 13 + rank;
    }
    columnWays[slot >> 1] = way;
    parents = pair;

    if ((uncovered >> (rank * 2)) & 3) way = FITS;
    else if (high < IS_DRAWABLE || way >= WAITS) {
      const unseen = Number(low === IS_UNSEEN) + Number(high === IS_UNSEEN);
      way = min((high < IS_DRAWABLE ? WAITS : way) + unseen, COLUMN_WAYS - 1);
    } else if (way === ON_SHUT || (low !== IS_DRAWABLE && high === IS_SHUT)) way = ON_SHUT;
    else way = way === FITS ? ON_ONE : ON_MORE;
  }
}

const canMoveSoon = (slot: number): boolean => columnWays[slot >> 1] <= ON_MORE || homeWays[slot] <= IS_NEAR;

/** Gives the mobility: how many other cards could soon be turned up, to at most 3. */
function describeColumns(words: Int32Array, at: number, { depths }: Setting): number {
  const unseen = unseenCount(words, at);
  const hidden = min(unseen, 21);
  let mobility = 0;
  let lucky = 0;
  for (let side = 0; side < 2; side++) {
    for (let set = words[at + HEADS + side]; set; set &= set - 1) {
      const slot = side * 32 + lowestBit(set);
      const depth = depths[slot];
      const ways = columnWays[slot >> 1] * HOME_WAYS + homeWays[slot];
      facts[count++] = HEAD_WAYS + ways * 7 + depth;
      if (depth > 0) facts[count++] = HEAD_SHARE + ways * 4 + min(((6 * depth) / unseen) | 0, 3);
      facts[count++] = HEAD_RANK + ((slot & 31) >> 1) * 7 + depth;
      if (depth > 0 && canMoveSoon(slot)) mobility = min(mobility + 1, 3);
    }
    for (let set = unseenCards(words, at, side); set; set &= set - 1) {
      if (canMoveSoon(side * 32 + lowestBit(set))) lucky++;
    }
  }

  const kingsIn = (set: number): number =>
    sizeOf(words[at + set] & KINGS) + sizeOf(words[at + set + 1] & KINGS);
  const room = min(words[at + EMPTY_COLUMNS], 2) * 3 + min(kingsIn(HEADS), 2);
  const settled = kingsIn(UP) - kingsIn(HEADS) + kingsIn(HOME);
  const turning = words[at + TURNING];
  facts[count++] = HIDDEN_TURNING + hidden * 7 + turning;
  facts[count++] = HIDDEN_MOBILITY + hidden * 4 + mobility;
  facts[count++] = HIDDEN_STOCK + (hidden >> 2) * 25 + stockSize(words, at);
  facts[count++] = ROOM_FOR_KINGS + (room * 3 + min(kingsIn(STOCK), 2)) * 3 + min(settled, 2);
  facts[count++] = LUCK + ((((5 * lucky) / unseen) | 0) * 4 + mobility) * 2 + min(turning - 1, 1);
  return mobility;
}

const needsPlace = (slot: number): number =>
  Number(states[slot] === IS_UNSEEN || states[slot] === IS_COVERING);

/** In draw 1 the stock is no obstacle, and the game turns on which cards compete for a place. */
function describeCards(words: Int32Array, at: number): void {
  const stage = min(unseenCount(words, at) >> 2, 5);
  for (let side = 0; side < 2; side++) {
    const uncovered = uncoveredCounts(words, at, side);
    for (let bit = 0; bit < 26; bit++) {
      const slot = side * 32 + bit;
      const state = states[slot];
      if (state === IS_HOME) continue;
      const ways = columnWays[slot >> 1] * HOME_WAYS + homeWays[slot];
      const children = bit < 2 ? 0 : needsPlace(slot - 2) + needsPlace((slot - 2) ^ 1);
      const demand = ((state - 1) * 3 + ((uncovered >> (bit & ~1)) & 3)) * 3 + children;
      facts[count++] = CARD_WAYS + ((state - 1) * 6 + states[slot ^ 1]) * COLUMN_WAYS * HOME_WAYS + ways;
      facts[count++] = CARD_DEMAND + (demand * HOME_WAYS + homeWays[slot]) * 3 + coveringBelow[slot];
      if (state === IS_UNSEEN) facts[count++] = UNSEEN_WAYS + ways * 6 + stage;
    }
  }
}

/** In draw 3, a card comes up by its place in its group of three, which moves when an earlier card leaves. */
function describeStock(size: number, mobility: number): void {
  let playable = 0;
  let hopeful = 0;
  let group = 0;
  let playableBeforeGroup = 0;
  for (let index = 0; index < size; index++) {
    const slot = pass[index];
    const third = index % 3;
    const isDrawable = states[slot] === IS_DRAWABLE;
    const seat = third === 2 ? 2 : index === size - 1 ? 3 : isDrawable ? 4 : third;
    const situation = seat * 3 + min(playable, 2);
    const columnWay = columnWays[slot >> 1];
    const homeWay = homeWays[slot];
    const child = (slot & ~1) - 2;
    const hasChild = (slot & 31) >= 2 && (states[child] === IS_COVERING || states[child + 1] === IS_COVERING);
    const need =
      Number(hasChild) + 2 * Number(states[slot ^ 1] === IS_UNSEEN || states[slot ^ 1] >= IS_DRAWABLE);
    facts[count++] = STOCK_WAYS + (situation * COLUMN_WAYS + columnWay) * HOME_WAYS + homeWay;
    facts[count++] = STOCK_NEED + (situation * 4 + need) * 3 + min(hopeful >> 1, 2);
    facts[count++] = STOCK_RANK + seat * 13 + ((slot & 31) >> 1);

    const canPlay = columnWay === FITS || homeWay === IS_NEXT;
    const isHopeful = columnWay <= ON_SHUT || homeWay === IS_NEAR;
    const readiness = canPlay ? 0 : isHopeful ? 1 : columnWay > WAITS ? 2 : 3;
    group = (group * 4 + readiness) & 63;
    if (isDrawable && canPlay) playable++;
    if (canPlay || isHopeful) hopeful++;
    if (third < 2) continue;
    facts[count++] = STOCK_GROUP + group * 3 + min(playableBeforeGroup, 2);
    playableBeforeGroup = playable;
  }
  facts[count++] = STOCK_MOBILITY + (min(playable, 5) * 4 + mobility) * 4 + min(size >> 2, 3);
}
