/** More than any position has. */
export const MAX_FACTS = 256;

/** What is true of a position: the first `count` of `rows`, each a row of the network's weights. */
export interface Facts {
  readonly rows: Uint16Array;
  count: number;
  /** From 0 to `STAGES` - 1, by the number of unseen cards. It picks the network's output weights. */
  stage: number;
}

export const STAGES = 6;

/** One for all, so that rating a position allocates nothing. */
export const facts: Facts = { rows: new Uint16Array(MAX_FACTS), count: 0, stage: 0 };

/** Notes the fact that has these values, given in the order of its family's parts. */
type Note = (first: number, second: number, third?: number, fourth?: number) => void;

/** Hands out rows of the weights, from `size` on. */
export class Rows {
  constructor(public size = 0) {}

  /** Reserves a row for each combination of two to four parts, given by name with their number of values. */
  family(parts: Record<string, number>): Note {
    const [firsts, seconds, thirds = 1, fourths = 1] = Object.values(parts);
    const start = this.size;
    this.size += firsts * seconds * thirds * fourths;
    return (first, second, third = 0, fourth = 0) => {
      facts.rows[facts.count++] = start + ((first * seconds + second) * thirds + third) * fourths + fourth;
    };
  }
}
