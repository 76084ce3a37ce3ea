import { type Facts, MAX_FACTS, STAGES } from '../../src/coach/judge/network/facts';
import { chanceOf, type Rater, UNIT, type Weights, WIDTH } from '../../src/coach/judge/network/network';
import type { Random } from '../../src/engine';
import { buildKernel, type Kernel } from './kernel';

const OUTPUT_RATE = 0.01;
const LIMIT = 127 / UNIT;
/** How much of its past errors a row remembers from one `settle` to the next. */
const ERROR_MEMORY = 0.98;

/** The judge's network in floating point, with gradient descent on the log loss (Adagrad, by row). */
export class Learner implements Rater {
  private readonly rows: Float32Array;
  /** By row, the recent squared errors. */
  private readonly errors: Float32Array;
  private readonly sums: Float32Array;
  private readonly facts: Uint16Array;
  private readonly output = Float64Array.from({ length: STAGES * WIDTH }, (_, unit) =>
    unit % 2 ? -0.3 : 0.3,
  );

  private constructor(
    private readonly kernel: Kernel,
    rowCount: number,
    random: Random,
  ) {
    const { buffer } = kernel.memory;
    const past = (array: Float32Array): number => array.byteOffset + array.byteLength;
    this.rows = new Float32Array(buffer, 0, rowCount * WIDTH);
    this.sums = new Float32Array(buffer, past(this.rows), WIDTH);
    this.errors = new Float32Array(buffer, past(this.sums), rowCount);
    this.facts = new Uint16Array(buffer, past(this.errors), MAX_FACTS);
    this.rows.set(this.rows.map(() => (random(2001) - 1000) / 60_000));
  }

  static async create(rowCount: number, random: Random): Promise<Learner> {
    const bytes = 4 * ((rowCount + 1) * WIDTH + rowCount) + 2 * MAX_FACTS;
    return new Learner(await buildKernel(WIDTH, bytes), rowCount, random);
  }

  logOdds({ rows, count, stage }: Facts): number {
    const { facts, sums, output } = this;
    facts.set(rows);
    this.kernel.addUp(facts.byteOffset, facts.byteOffset + 2 * count, sums.byteOffset);
    const first = stage * WIDTH;
    let doubled = 2 * sums[0] * output[first];
    for (let unit = 1; unit < WIDTH; unit++)
      doubled += (sums[unit] + Math.abs(sums[unit])) * output[first + unit];
    return doubled / 2;
  }

  learn(given: Facts, chance: number, rate: number): void {
    const { facts, sums, output, errors } = this;
    const error = chance - chanceOf(this.logOdds(given));
    // From here on `sums` holds the slope of each unit.
    for (let unit = 0, at = given.stage * WIDTH; unit < WIDTH; unit++, at++) {
      const isActive = Number(unit === 0 || sums[unit] > 0);
      output[at] += isActive * rate * OUTPUT_RATE * error * sums[unit];
      sums[unit] = isActive * error * output[at];
    }
    const end = facts.byteOffset + 2 * given.count;
    this.kernel.nudge(facts.byteOffset, end, sums.byteOffset, errors.byteOffset, error * error, rate);
  }

  /** Keeps the weights within a byte, and lets old errors fade as play improves. */
  settle(): void {
    const { rows, errors } = this;
    for (let at = 0; at < rows.length; at++) {
      if (Math.abs(rows[at]) > LIMIT) rows[at] = Math.sign(rows[at]) * LIMIT;
    }
    for (let row = 0; row < errors.length; row++) errors[row] *= ERROR_MEMORY;
  }

  /** A fact that was hardly ever met says nothing. */
  weights(): Weights {
    const bytes = [...this.errors].flatMap((error, row) => {
      const weights = [...this.rows.subarray(row * WIDTH, (row + 1) * WIDTH)];
      return error > 1e-6 ? [1, ...weights.map((weight) => Math.round(weight * UNIT))] : [0];
    });
    const output = [...this.output].map((weight) => Number(weight.toFixed(4)));
    return { rows: Buffer.from(Int8Array.from(bytes).buffer).toString('base64'), output };
  }
}
