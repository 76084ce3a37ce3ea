import type { Facts } from './facts';

/** Units in the hidden layer. The first counts as it is, the others only when positive. */
export const WIDTH = 32;
/** Rows are stored as signed bytes, in this fraction of 1. */
export const UNIT = 256;

export interface Weights {
  /** In base 64: for each row a byte, 0 if its fact was never met, or else 1 and then `WIDTH` signed bytes. */
  readonly rows: string;
  /** `WIDTH` for each stage. */
  readonly output: readonly number[];
}

/** Four units share a number, as its digits in this base: one exact addition serves them all. */
const BASE = 2 ** 13;
const PACKED = 4;
const WORDS = WIDTH / PACKED;
/** Added to each digit of a sum, to make it positive. Training keeps sums far below it. */
const HALF = BASE / 2;
const HALVES = HALF * (1 + BASE + BASE ** 2 + BASE ** 3);

/** Anything that tells the log-odds of winning from the facts of a position. */
export interface Rater {
  logOdds(facts: Facts): number;
}

/** One hidden layer, fed by a row of weights a fact. */
export class Network implements Rater {
  private readonly words: Float64Array;
  private readonly output: Float64Array;

  constructor(rows: Int8Array, output: Iterable<number>) {
    this.words = new Float64Array(rows.length / PACKED);
    for (let word = 0, at = 0; at < rows.length; word++, at += PACKED) {
      this.words[word] = rows[at] + BASE * (rows[at + 1] + BASE * (rows[at + 2] + BASE * rows[at + 3]));
    }
    this.output = Float64Array.from(output, (weight) => weight / UNIT);
  }

  static from({ rows, output }: Weights): Network {
    return new Network(unpackRows(rows), output);
  }

  logOdds({ rows, count, stage }: Facts): number {
    const { words, output } = this;
    // Unrolled, to keep the sums in registers: this loop is the hottest of the judge.
    // prettier-ignore
    let a = HALVES, b = HALVES, c = HALVES, d = HALVES, e = HALVES, f = HALVES, g = HALVES, h = HALVES;
    for (let fact = 0; fact < count; fact++) {
      const at = rows[fact] * WORDS;
      a += words[at];
      b += words[at + 1];
      c += words[at + 2];
      d += words[at + 3];
      e += words[at + 4];
      f += words[at + 5];
      g += words[at + 6];
      h += words[at + 7];
    }
    // prettier-ignore
    { sums[0] = a; sums[1] = b; sums[2] = c; sums[3] = d; sums[4] = e; sums[5] = f; sums[6] = g; sums[7] = h; }
    const first = stage * WIDTH;
    // The first unit also counts when it is negative.
    let total = Math.min((a % BASE) - HALF, 0) * output[first];
    for (let word = 0, at = first; word < WORDS; word++, at += PACKED) {
      const high = Math.floor(sums[word] / BASE ** 2) | 0;
      const low = (sums[word] - high * BASE ** 2) | 0;
      total +=
        positive(low & (BASE - 1)) * output[at] +
        positive(low >> 13) * output[at + 1] +
        positive(high & (BASE - 1)) * output[at + 2] +
        positive(high >> 13) * output[at + 3];
    }
    return total;
  }
}

const sums = new Float64Array(WORDS);

/** A digit's value if it is positive, or else 0, without a branch. */
const positive = (digit: number): number => (digit - HALF) & ~((digit - HALF) >> 31);

export function unpackRows(text: string): Int8Array {
  const bytes = atob(text);
  const starts: number[] = [];
  for (let at = 0; at < bytes.length; at += 1 + WIDTH * bytes.charCodeAt(at)) starts.push(at);
  const rows = new Int8Array(starts.length * WIDTH);
  for (const [row, at] of starts.entries()) {
    if (bytes.charCodeAt(at) === 0) continue;
    for (let unit = 0; unit < WIDTH; unit++) rows[row * WIDTH + unit] = bytes.charCodeAt(at + 1 + unit);
  }
  return rows;
}

/** Close to the logistic curve, in plain arithmetic: `Math.exp` may differ between browsers, and the judge must not. */
export function chanceOf(logOdds: number): number {
  let odds = 1 + Math.abs(logOdds) / 256;
  for (let squarings = 0; squarings < 8; squarings++) odds *= odds;
  return logOdds > 0 ? 1 - 1 / (1 + odds) : 1 / (1 + odds);
}
