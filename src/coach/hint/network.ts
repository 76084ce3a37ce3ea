import type { Facts } from './features';

/** Units in the hidden layer. The first counts as it is, the others only when positive. */
export const WIDTH = 16;
/** Rows are stored as signed bytes, in this fraction of 1. */
export const UNIT = 256;

export interface Weights {
  /** `WIDTH` signed bytes for each fact, in base 64. */
  readonly rows: string;
  readonly output: readonly number[];
}

/** Tells the log-odds of winning from the facts of a table: one hidden layer, fed by a row of weights a fact. */
export class Network {
  /** Two units a word, so that one addition serves both. A table has too few facts to overflow 16 bits. */
  private readonly pairs: Int32Array;
  private readonly output: Float64Array;

  constructor(rows: Int8Array, output: Iterable<number>) {
    this.pairs = new Int32Array(rows.length / 2);
    for (let at = 0; at < this.pairs.length; at++) this.pairs[at] = rows[2 * at] + (rows[2 * at + 1] << 16);
    this.output = Float64Array.from(output, (weight) => weight / UNIT);
  }

  static from({ rows, output }: Weights): Network {
    return new Network(
      Int8Array.from(atob(rows), (byte) => byte.charCodeAt(0)),
      output,
    );
  }

  logOdds({ rows, count }: Facts): number {
    const { pairs } = this;
    // Unrolled, to keep the sums in registers: this loop is the hottest of a hint.
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let fact = 0; fact < count; fact++) {
      const at = rows[fact] << 3;
      a = (a + pairs[at]) | 0;
      b = (b + pairs[at + 1]) | 0;
      c = (c + pairs[at + 2]) | 0;
      d = (d + pairs[at + 3]) | 0;
      e = (e + pairs[at + 4]) | 0;
      f = (f + pairs[at + 5]) | 0;
      g = (g + pairs[at + 6]) | 0;
      h = (h + pairs[at + 7]) | 0;
    }
    const firstHalf = this.weigh(a, 0) + this.weigh(b, 2) + this.weigh(c, 4) + this.weigh(d, 6);
    return firstHalf + this.weigh(e, 8) + this.weigh(f, 10) + this.weigh(g, 12) + this.weigh(h, 14);
  }

  private weigh(pair: number, unit: number): number {
    const low = (pair << 16) >> 16;
    const high = (pair - low) >> 16;
    return (
      (unit === 0 ? low : Math.max(low, 0)) * this.output[unit] + Math.max(high, 0) * this.output[unit + 1]
    );
  }
}

/** Close to the logistic curve, in plain arithmetic: `Math.exp` may differ between browsers, and hints must not. */
export function chanceOf(logOdds: number): number {
  let odds = 1 + Math.abs(logOdds) / 256;
  for (let squarings = 0; squarings < 8; squarings++) odds *= odds;
  return logOdds > 0 ? 1 - 1 / (1 + odds) : 1 / (1 + odds);
}
