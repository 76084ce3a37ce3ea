import type { Board } from './board';

const WORDS = 3;
const ENTRY_BYTES = WORDS * Int32Array.BYTES_PER_ELEMENT;
const FIRST_SIZE = 256;
const MAX_PROBES = 16;

// The two words of a key are the whole board but for its cut, so no position is ever taken for another.
const highWord = ({ heights, foundations }: Board): number => heights | ((foundations & 0xff) << 21);
const lowWord = ({ places, foundations }: Board): number => places | ((foundations >> 8) << 24);

/** The boards proven lost, hashed, with a word of flags each. It doubles as it fills; at its limit, new entries push out old ones. */
export class Losses {
  private readonly first = new Int32Array(FIRST_SIZE * WORDS);
  private words = this.first;
  private size = FIRST_SIZE;
  private count = 0;
  maxBytes = 0;

  /** Forgets everything, and lets go of the memory. */
  clear(): void {
    this.words = this.first.fill(0);
    this.size = FIRST_SIZE;
    this.count = 0;
  }

  get(board: Board): number {
    const high = highWord(board);
    const low = lowWord(board);
    const at = this.find(high, low);
    return this.words[at] === high && this.words[at + 1] === low ? this.words[at + 2] : 0;
  }

  /** `flags` is not 0, which marks an empty entry. */
  set(board: Board, flags: number): void {
    this.write(highWord(board), lowWord(board), flags);
    // While it grows, the old array and the new one both exist.
    if (this.count * 2 > this.size && this.size * 3 * ENTRY_BYTES <= this.maxBytes) this.grow();
  }

  private write(high: number, low: number, flags: number): void {
    const { words } = this;
    const at = this.find(high, low);
    if (words[at + 2] === 0) this.count++;
    words[at] = high;
    words[at + 1] = low;
    words[at + 2] = flags;
  }

  /** The key's entry, or else an empty one, or else the one to overwrite. */
  private find(high: number, low: number): number {
    const { words } = this;
    const mask = this.size - 1;
    let hash = Math.imul(high, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ low, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> 6;
    for (let probe = 0; probe < MAX_PROBES; probe++) {
      const at = ((hash + probe) & mask) * WORDS;
      if (words[at + 2] === 0 || (words[at] === high && words[at + 1] === low)) return at;
    }
    return (hash & mask) * WORDS;
  }

  private grow(): void {
    const old = this.words;
    this.size *= 2;
    this.words = new Int32Array(this.size * WORDS);
    this.count = 0;
    for (let at = 0; at < old.length; at += WORDS) {
      if (old[at + 2] !== 0) this.write(old[at], old[at + 1], old[at + 2]);
    }
  }
}
