import { foundationCards, type Position, SUITS } from '../engine';
import { bitCount, type Code, codeOf, codeOfStep, HOME, KINGS, lowestBit, type Step, TWIN } from './codes';

const NONE = -1;

/** A position as sets of cards. Each set is two masks of kinds, one for each twin. */
export class Board {
  /** In the stock or the waste. */
  stock0 = 0;
  stock1 = 0;
  /** On the foundations. */
  home0 = 0;
  home1 = 0;
  /** The first face-up card of each column, while it has not moved. */
  base0 = 0;
  base1 = 0;
  /** The other face-up cards: each takes up a card of the kind above, or a column if it is a King. */
  loose0 = 0;
  loose1 = 0;
  /** Columns that still have a base. */
  piles = 0;
  /** Three bits a column: how many of its cards have not moved. */
  heights = 0;
  /** Four bits a suit. */
  foundations = 0;
  /** The places of `order` that still hold their card. */
  places = 0;
  /** Places below this one are in the waste. */
  cut = 0;
  drawsThree = false;

  /** The waste, then the stock. */
  readonly order = new Int8Array(24);
  /** A card's index in `order`, or its column. */
  readonly origin = new Int8Array(2 * TWIN);
  readonly beneath = new Int8Array(2 * TWIN);
  readonly depth = new Int8Array(2 * TWIN);

  load({ draw, foundations, columns, stock, waste }: Position): void {
    this.stock0 = this.stock1 = this.home0 = this.home1 = this.base0 = this.base1 = 0;
    this.loose0 = this.loose1 = this.piles = this.heights = this.foundations = 0;
    this.drawsThree = draw === 3;
    this.cut = waste.length;
    this.places = (1 << (waste.length + stock.length)) - 1;
    [...waste, ...stock].map(codeOf).forEach((code, place) => {
      this.order[place] = code;
      this.origin[code] = place;
      if (code < TWIN) this.stock0 |= 1 << code;
      else this.stock1 |= 1 << code;
    });
    for (const suit of SUITS) {
      for (const card of foundationCards(foundations, suit)) this.put(codeOf(card) + HOME);
    }
    columns.forEach(({ down, up }, column) => {
      const pile = [...down, ...up.slice(0, 1)].map(codeOf);
      pile.forEach((code, depth) => {
        this.origin[code] = column;
        this.depth[code] = depth;
        this.beneath[code] = depth > 0 ? pile[depth - 1] : NONE;
      });
      for (const card of up.slice(1)) this.put(codeOf(card));
      if (pile.length === 0) return;
      this.piles++;
      this.heights += pile.length << (3 * column);
      this.turnUp(pile[pile.length - 1]);
    });
  }

  save(into: Int32Array, at: number): void {
    into[at] = this.stock0;
    into[at + 1] = this.stock1;
    into[at + 2] = this.home0;
    into[at + 3] = this.home1;
    into[at + 4] = this.base0;
    into[at + 5] = this.base1;
    into[at + 6] = this.loose0;
    into[at + 7] = this.loose1;
    into[at + 8] = this.piles;
    into[at + 9] = this.heights;
    into[at + 10] = this.foundations;
    into[at + 11] = this.places;
    into[at + 12] = this.cut;
  }

  restore(from: Int32Array, at: number): void {
    this.stock0 = from[at];
    this.stock1 = from[at + 1];
    this.home0 = from[at + 2];
    this.home1 = from[at + 3];
    this.base0 = from[at + 4];
    this.base1 = from[at + 5];
    this.loose0 = from[at + 6];
    this.loose1 = from[at + 7];
    this.piles = from[at + 8];
    this.heights = from[at + 9];
    this.foundations = from[at + 10];
    this.places = from[at + 11];
    this.cut = from[at + 12];
  }

  /** The kinds with an uncovered card: more of them are face up than cards that lie on them. */
  uncovered(): number {
    const up0 = this.base0 | this.loose0;
    const up1 = this.base1 | this.loose1;
    const oneLies = (this.loose0 | this.loose1) << 2;
    const twoLie = (this.loose0 & this.loose1) << 2;
    return ((up0 | up1) & ~oneLies) | (up0 & up1 & ~twoLie);
  }

  /** The kinds that a column would accept. */
  accepted(uncovered: number): number {
    const kings = bitCount(this.loose0 & KINGS) + bitCount(this.loose1 & KINGS);
    return (uncovered >> 2) | (this.piles + kings < 7 ? KINGS : 0);
  }

  /** The places whose card drawing can bring to the top of the waste. */
  reachable(): number {
    if (!this.drawsThree) return this.places;
    const waste = bitCount(this.places & ((1 << this.cut) - 1));
    let reached = 0;
    for (let rest = this.places, count = 1; rest !== 0; rest &= rest - 1, count++) {
      const last = (rest & (rest - 1)) === 0;
      if (last || count % 3 === 0 || (count >= waste && (count - waste) % 3 === 0)) {
        reached |= 1 << lowestBit(rest);
      }
    }
    return reached;
  }

  /** Makes a legal step. */
  play(step: Step): void {
    const code = codeOfStep(step);
    const bit0 = code < TWIN ? 1 << code : 0;
    const bit1 = code < TWIN ? 0 : 1 << code;
    if ((this.stock0 & bit0) | (this.stock1 & bit1)) {
      this.stock0 ^= bit0;
      this.stock1 ^= bit1;
      this.cut = this.origin[code];
      this.places ^= 1 << this.cut;
    } else if ((this.base0 & bit0) | (this.base1 & bit1)) {
      this.base0 ^= bit0;
      this.base1 ^= bit1;
      this.heights -= 1 << (3 * this.origin[code]);
      if (this.beneath[code] === NONE) this.piles--;
      else this.turnUp(this.beneath[code]);
    } else if (step & HOME) {
      this.loose0 ^= bit0;
      this.loose1 ^= bit1;
    } else {
      this.home0 ^= bit0;
      this.home1 ^= bit1;
      this.foundations -= foundationUnit(code);
    }
    this.put(step);
  }

  private put(step: Step): void {
    if (step & HOME) {
      if (step & TWIN) this.home1 |= 1 << step;
      else this.home0 |= 1 << step;
      this.foundations += foundationUnit(step);
    } else if (step & TWIN) this.loose1 |= 1 << step;
    else this.loose0 |= 1 << step;
  }

  private turnUp(code: Code): void {
    if ((1 << code) & KINGS && this.beneath[code] === NONE) {
      // A King at the bottom of a column is where it would be moved to.
      this.piles--;
      this.heights -= 1 << (3 * this.origin[code]);
      this.put(code);
    } else if (code < TWIN) this.base0 |= 1 << code;
    else this.base1 |= 1 << code;
  }
}

const foundationUnit = (code: Code): number =>
  1 << ((((code ^ (code >> 1)) & 1) << 2) | ((code & TWIN) >> 2));
