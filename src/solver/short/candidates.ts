import type { Step } from '../codes';

/** Scores this far behind the best are not told apart. */
const SCORE_RANGE = 1024;
const TABLE_ENTRIES_PER_LINE = 64;

/** The steps offered in one round of the beam, and the cheapest known way to each position. */
export class Candidates {
  /** For each candidate. */
  readonly lines: number[] = [];
  readonly steps: Step[] = [];
  private readonly scores: number[] = [];
  private readonly keys: number[] = [];
  private readonly costs: number[] = [];
  private count = 0;
  /** A key and a cost for each entry. A new position takes the place of an old one. */
  private readonly table: Int32Array;
  private readonly starts = new Int32Array(SCORE_RANGE + 1);

  constructor(width: number) {
    this.table = new Int32Array(4 << Math.log2(width * TABLE_ENTRIES_PER_LINE));
  }

  private entry(key: number): number {
    return (key << 1) & (this.table.length - 1);
  }

  /** Notes a way to a position, unless one as cheap is known. */
  isNew(key: number, cost: number): boolean {
    const at = this.entry(key);
    if (this.table[at] === key && this.table[at + 1] <= cost) return false;
    this.table[at] = key;
    this.table[at + 1] = cost;
    return true;
  }

  add(line: number, step: Step, key: number, cost: number, score: number): void {
    const at = this.count++;
    this.lines[at] = line;
    this.steps[at] = step;
    this.keys[at] = key;
    this.costs[at] = cost;
    this.scores[at] = score;
  }

  /** Whether a cheaper way to the same position came after this candidate. */
  isBeaten(candidate: number): boolean {
    const at = this.entry(this.keys[candidate]);
    return this.table[at] === this.keys[candidate] && this.table[at + 1] < this.costs[candidate];
  }

  /** Lets a later line reach the position of a candidate that had no room. */
  forget(candidate: number): void {
    const at = this.entry(this.keys[candidate]);
    if (this.table[at] === this.keys[candidate]) this.table[at] = 0;
  }

  /** Ends the round: its candidates from the best score, by a counting sort. */
  ranked(): Int32Array {
    const { count, scores, starts } = this;
    const ranking = new Int32Array(count);
    let best = scores[0];
    for (let at = 1; at < count; at++) best = Math.min(best, scores[at]);
    starts.fill(0);
    for (let at = 0; at < count; at++) {
      scores[at] = Math.min(SCORE_RANGE - 1, scores[at] - best);
      starts[scores[at] + 1]++;
    }
    for (let score = 1; score < SCORE_RANGE; score++) starts[score] += starts[score - 1];
    for (let at = 0; at < count; at++) ranking[starts[scores[at]]++] = at;
    this.count = 0;
    return ranking;
  }
}
