import { type Card, type DrawCount, rankOf, STOCK_SIZE, suitOf } from '../../engine';
import { NO_CARD } from '../board';
import { bitCount, cardOfStep, type Code, CODES, lowestBit, TWIN } from '../codes';
import { drawsFor, MOVE, type Tally } from './tally';

/** The moves that each thing is likely to cost, beyond those that it surely will. A height goes from -1 for an Ace to 1. */
export interface Weights {
  /** Each card that is not home. */
  readonly left: number;
  /** Each face-down card or base; its height; its lead on a lower card beneath; its being the last. */
  readonly piled: number;
  readonly piledHeight: number;
  readonly lead: number;
  readonly bottom: number;
  /** Each card of the waste; its height; its lying above a lower card of its suit. */
  readonly waste: number;
  readonly wasteHeight: number;
  readonly misordered: number;
  /** Each card of the stock; its height. */
  readonly stock: number;
  readonly stockHeight: number;
}

/** Fitted on numbered deals by `npm run bench -- --only fit`. */
export const WEIGHTS: Record<DrawCount, Weights> = {
  1: {
    left: 0.37,
    piled: 0.83,
    piledHeight: -0.5,
    lead: 0.66,
    bottom: -0.65,
    waste: 1.74,
    wasteHeight: 0.04,
    misordered: -0.24,
    stock: 1,
    stockHeight: 1.02,
  },
  3: {
    left: 0.22,
    piled: 0.4,
    piledHeight: -0.1,
    lead: 1.4,
    bottom: -0.63,
    waste: 1.3,
    wasteHeight: 0.3,
    misordered: 0.18,
    stock: 0.98,
    stockHeight: 0.17,
  },
};

const MAX_LEAD = 4;
/** Guesses are whole numbers, in this many parts of a cost. */
const GRAIN = 8;

const inGrains = (moves: number): number => Math.round(moves * MOVE * GRAIN);
const heightOf = (card: Card): number => (rankOf(card) - 7) / 6;
const goesHomeBefore = (card: Card, other: Card): boolean => suitOf(card) === suitOf(other) && card < other;

/** What a line will cost once it is won. The tables hold for the position that the tally started from. */
export class Estimate {
  /** After `update`: a cost that the line cannot beat, and the likely one. */
  least = 0;
  likely = 0;

  /** For each base: how many cards of its pile must move to another column, and what the pile is likely to add. */
  private readonly mustMove = new Int32Array(CODES);
  private readonly pile = new Int32Array(CODES);
  /** For each place of the stock and waste. `lower` is the places before it that hold a lower card of its suit. */
  private readonly inWaste = new Int32Array(STOCK_SIZE);
  private readonly inStock = new Int32Array(STOCK_SIZE);
  private readonly lower = new Int32Array(STOCK_SIZE);
  private readonly perCardLeft: number;
  private readonly perMisordered: number;

  constructor(
    private readonly tally: Tally,
    weights: Weights,
  ) {
    const { base0, base1, order, places } = tally.board;
    this.perCardLeft = inGrains(weights.left);
    this.perMisordered = inGrains(weights.misordered);
    for (let rest = base0; rest !== 0; rest &= rest - 1) this.weighPile(lowestBit(rest), weights);
    for (let rest = base1; rest !== 0; rest &= rest - 1) this.weighPile(lowestBit(rest) + TWIN, weights);
    const cards = Array.from(order.subarray(0, bitCount(places)), cardOfStep);
    cards.forEach((card, place) => {
      this.inWaste[place] = inGrains(weights.waste + weights.wasteHeight * heightOf(card));
      this.inStock[place] = inGrains(weights.stock + weights.stockHeight * heightOf(card));
      for (let before = 0; before < place; before++) {
        if (goesHomeBefore(cards[before], card)) this.lower[place] |= 1 << before;
      }
    });
  }

  /** Returns the cards of the pile. */
  private weighPile(code: Code, weights: Weights): Card[] {
    const next = this.tally.board.beneath[code];
    const beneath = next === NO_CARD ? [] : this.weighPile(next, weights);
    const card = cardOfStep(code);
    const lead = Math.min(MAX_LEAD, Math.max(0, ...beneath.map((other) => rankOf(card) - rankOf(other))));
    this.mustMove[code] = Number(beneath.some((other) => goesHomeBefore(other, card)));
    this.pile[code] = inGrains(
      weights.piled +
        weights.piledHeight * heightOf(card) +
        (weights.lead * lead) / MAX_LEAD +
        (next === NO_CARD ? weights.bottom : 0),
    );
    if (next !== NO_CARD) {
      this.mustMove[code] += this.mustMove[next];
      this.pile[code] += this.pile[next];
    }
    return [...beneath, card];
  }

  update(): void {
    const { tally } = this;
    const { board, draw } = tally;
    let moves = tally.cardsLeft();
    let guess = this.perCardLeft * moves;
    for (let twin = 0; twin <= TWIN; twin += TWIN) {
      for (let rest = twin ? board.base1 : board.base0; rest !== 0; rest &= rest - 1) {
        const code = lowestBit(rest) + twin;
        moves += this.mustMove[code];
        guess += this.pile[code];
      }
    }
    const waste = board.places & ((1 << board.cut) - 1);
    const stock = board.places ^ waste;
    let misordered = 0;
    for (let rest = waste; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      guess += this.inWaste[place];
      if (this.lower[place] & waste) misordered++;
    }
    for (let rest = stock; rest !== 0; rest &= rest - 1) guess += this.inStock[lowestBit(rest)];
    // In draw 1, a misordered card goes to a column or is drawn again.
    moves += drawsFor(bitCount(stock), draw) + (draw === 1 ? misordered : 0);
    this.least = tally.cost + MOVE * moves;
    this.likely = this.least + (((guess + this.perMisordered * misordered) / GRAIN) | 0);
  }
}
