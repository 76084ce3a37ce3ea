import { chanceOf, Network, UNIT, type Weights, WIDTH } from '../../src/coach/hint/network';
import type { Random } from '../../src/engine';

const OUTPUT_RATE = 0.01;
const LIMIT = 127 / UNIT;

/** The hints' network in floating point, with gradient descent on the log loss (Adagrad, by row). */
export class Learner {
  private readonly rows: Float64Array;
  private readonly output = Float64Array.from({ length: WIDTH }, (_, unit) => (unit % 2 ? -0.4 : 0.4));
  /** By row, the recent squared errors. */
  private readonly errors: Float64Array;
  private readonly sums = new Float64Array(WIDTH);

  constructor(rowCount: number, random: Random) {
    this.rows = Float64Array.from({ length: rowCount * WIDTH }, () => (random(2001) - 1000) / 40_000);
    this.errors = new Float64Array(rowCount);
  }

  learn(facts: Uint16Array, chance: number, rate: number): void {
    const { rows, output, errors, sums } = this;
    this.addUp(facts);
    let logOdds = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      if (unit === 0 || sums[unit] > 0) logOdds += sums[unit] * output[unit];
    }
    const error = chance - chanceOf(logOdds);
    // From here on `sums` holds the slope of each unit.
    for (let unit = 0; unit < WIDTH; unit++) {
      const isActive = unit === 0 || sums[unit] > 0;
      if (isActive) output[unit] += rate * OUTPUT_RATE * error * sums[unit];
      sums[unit] = isActive ? error * output[unit] : 0;
    }
    for (let fact = 0; fact < facts.length; fact++) {
      const step = rate / Math.sqrt(1 + (errors[facts[fact]] += error * error));
      for (let unit = 0, at = facts[fact] * WIDTH; unit < WIDTH; unit += 4, at += 4) {
        rows[at] += step * sums[unit];
        rows[at + 1] += step * sums[unit + 1];
        rows[at + 2] += step * sums[unit + 2];
        rows[at + 3] += step * sums[unit + 3];
      }
    }
  }

  /** Keeps the weights within a byte, lets old errors fade as play improves, and gives the network so far. */
  settle(): Network {
    const { rows, errors } = this;
    for (let at = 0; at < rows.length; at++) rows[at] = Math.max(-LIMIT, Math.min(rows[at], LIMIT));
    for (let row = 0; row < errors.length; row++) errors[row] *= 0.98;
    return new Network(this.bytes(), this.output);
  }

  weights(): Weights {
    const output = [...this.output].map((weight) => Number(weight.toFixed(4)));
    return { rows: Buffer.from(this.bytes().buffer).toString('base64'), output };
  }

  /** A fact that was never met says nothing. */
  private bytes(): Int8Array {
    const bytes = new Int8Array(this.rows.length);
    for (let at = 0; at < bytes.length; at++) {
      if (this.errors[Math.floor(at / WIDTH)] > 0) bytes[at] = Math.round(this.rows[at] * UNIT);
    }
    return bytes;
  }

  private addUp(facts: Uint16Array): void {
    const { rows, sums } = this;
    for (let unit = 0; unit < WIDTH; unit += 4) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0;
      for (let fact = 0; fact < facts.length; fact++) {
        const at = facts[fact] * WIDTH + unit;
        a += rows[at];
        b += rows[at + 1];
        c += rows[at + 2];
        d += rows[at + 3];
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
    }
  }
}
