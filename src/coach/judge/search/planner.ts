import { drawablePlaces, KINGS, lowestBit } from '../../../solver/bits';
import {
  EMPTY_COLUMNS,
  HEADS,
  HOME,
  type Knowledge,
  nextHome,
  safeCards,
  type Setting,
  type Slot,
  STOCK,
  stockSize,
  SETS_SIZE,
  TURNING,
  twinsOf,
  uncoveredCounts,
  UP,
  WASTE,
  withTwins,
} from './knowledge';

/** A slot, plus GOES_HOME unless the card goes to a column. Draws and shifts between twins are implied. */
export type Step = number;
export const GOES_HOME = 64;
export const movedSlot = (step: Step): Slot => step & 63;
export const sideOf = (step: Step): number => (step >> 5) & 1;

// A node is its sets, then how it was reached, then the steps that it must not try.
const PARENT = SETS_SIZE;
const STEP = PARENT + 1;
const SKIP_COLUMN = STEP + 1;
const SKIP_HOME = SKIP_COLUMN + 2;
const NODE_SIZE = SKIP_HOME + 2;

/** For a search from the player's own position, where a missed plan costs most. */
export const ROOT_CAPACITY = 4000;
/** More than the steps that any node offers. */
const MAX_BRANCHES = 40;

/**
 * Lists the plans that end by turning up a card. Until then nothing is left to chance, so this is a plain search.
 * A plan is known by where its last node starts in `words`, until the next search.
 */
export class Planner {
  readonly words: Int32Array;
  /** Shortest first. */
  readonly plans: number[] = [];
  private end = 0;
  private readonly seen: Int32Array;
  private stamp = 0;
  private setting!: Setting;
  // About the node being expanded. The sets have a word for each side.
  private readonly drawable = new Int32Array(2);
  private readonly toColumn = new Int32Array(2);
  private readonly toHome = new Int32Array(2);
  private readonly wanted = new Int32Array(2);
  private readonly covering = new Int32Array(2);
  private readonly stockIndex = new Uint8Array(64);
  private stockSize = 0;

  /** A search stops once it holds `capacity` nodes. */
  constructor(private readonly capacity: number) {
    this.words = new Int32Array((capacity + MAX_BRANCHES) * NODE_SIZE);
    this.seen = new Int32Array(8 << (32 - Math.clz32(capacity + MAX_BRANCHES)));
  }

  /** Nodes met by the last search. */
  get size(): number {
    return this.end / NODE_SIZE;
  }

  /** Breadth first, until it has `enough` plans. If it fills up without any, it dives for a long one. */
  search(knowledge: Knowledge, enough: number): void {
    this.begin(knowledge);
    for (let at = 0; at < this.end && this.size < this.capacity; at += NODE_SIZE) {
      if (this.plans.length >= enough) return;
      if (this.words[at + TURNING] === 0) this.expand(at);
    }
    if (this.plans.length === 0 && this.size >= this.capacity)
      this.dive(knowledge, () => this.plans.length > 0);
  }

  /** With no card face down, an empty stock is a win: the steps to it, if it finds any. */
  emptyStock(knowledge: Knowledge): Step[] | undefined {
    const end = this.dive(knowledge, (at) => stockSize(this.words, at) === 0);
    return end === undefined ? undefined : this.steps(end);
  }

  steps(plan: number): Step[] {
    const steps: Step[] = [];
    for (let at = plan; at > 0; at = this.words[at + PARENT]) steps.push(this.words[at + STEP]);
    return steps.reverse();
  }

  lastStep(plan: number): Step {
    return this.words[plan + STEP];
  }

  /** Where the node after some steps starts, or 0 if they cannot be played. This ends the last search. */
  replay(knowledge: Knowledge, steps: readonly Step[]): number {
    this.begin(knowledge);
    let at = 0;
    for (const step of steps) {
      this.findDrawable(at);
      this.findSteps(at);
      const playable = (step >= GOES_HOME ? this.toHome : this.toColumn)[sideOf(step)];
      at = (playable >> step) & 1 && this.add(at, step);
      if (at === 0) break;
    }
    return at;
  }

  /** The steps that can be played at once, whether or not they serve. This ends the last search. */
  openSteps(knowledge: Knowledge): Step[] {
    this.begin(knowledge);
    this.findDrawable(0);
    this.findSteps(0);
    const steps: Step[] = [];
    for (let side = 0; side < 2; side++) {
      for (let set = this.toHome[side]; set; set &= set - 1)
        steps.push(GOES_HOME + side * 32 + lowestBit(set));
      for (let set = this.toColumn[side]; set; set &= set - 1) steps.push(side * 32 + lowestBit(set));
    }
    return steps;
  }

  /** Copies a node's sets, to go on from there. */
  copySets(at: number, into: Int32Array): void {
    for (let word = 0; word < SETS_SIZE; word++) into[word] = this.words[at + word];
  }

  /** Depth first, foundations first, to the first node at which `isDone`. */
  private dive(knowledge: Knowledge, isDone: (at: number) => boolean): number | undefined {
    this.begin(knowledge);
    const pending = [0];
    for (let at = pending.pop(); at !== undefined && this.size < this.capacity; at = pending.pop()) {
      if (isDone(at)) return at;
      const first = this.end;
      this.expand(at);
      for (let child = this.end - NODE_SIZE; child >= first; child -= NODE_SIZE) pending.push(child);
    }
    return undefined;
  }

  private begin(knowledge: Knowledge): void {
    this.setting = knowledge;
    this.words.fill(0, SETS_SIZE, NODE_SIZE).set(knowledge.sets);
    this.plans.length = 0;
    this.stamp = (this.stamp + 1) | 0;
    this.isNew(0);
    this.end = NODE_SIZE;
  }

  private expand(at: number): void {
    const { words, toHome, toColumn } = this;
    this.findDrawable(at);
    this.findSteps(at);
    if (this.playSafeCard(at)) return;
    for (let side = 0; side < 2; side++) {
      for (let set = toHome[side] & ~words[at + SKIP_HOME + side]; set; set &= set - 1) {
        this.branch(at, GOES_HOME + side * 32 + lowestBit(set));
      }
    }
    for (let side = 0; side < 2; side++) {
      for (let set = toColumn[side] & ~words[at + SKIP_COLUMN + side]; set; set &= set - 1) {
        this.branch(at, side * 32 + lowestBit(set));
      }
    }
  }

  private findDrawable(at: number): void {
    const { words, drawable, stockIndex } = this;
    const { draw, order } = this.setting;
    for (let side = 0; side < 2; side++) drawable[side] = draw === 1 ? words[at + STOCK + side] : 0;
    if (draw === 1) return;
    const size = (this.stockSize = stockSize(words, at));
    const places = drawablePlaces(size, words[at + WASTE]);
    for (let place = 0, index = 0; index < size; place++) {
      const slot = order[place];
      const isLeft = (words[at + STOCK + (slot >> 5)] >> slot) & 1;
      drawable[slot >> 5] |= (isLeft & (places >> index)) << slot;
      stockIndex[slot] = index;
      index += isLeft;
    }
  }

  private findSteps(at: number): void {
    const { words, drawable, covering, toColumn, toHome, wanted } = this;
    const hasRoom = words[at + EMPTY_COLUMNS] > 0;
    for (let side = 0; side < 2; side++) {
      const up = words[at + UP + side];
      const uncovered = withTwins(uncoveredCounts(words, at, side));
      const next = nextHome(words, at, side);
      const fits = (uncovered >> 2) | (hasRoom ? KINGS : 0);
      const unsafeHome = words[at + HOME + side] & ~safeCards(words, at, side);
      const waiting = (drawable[side] | words[at + HEADS + side] | unsafeHome) & ~fits;
      toHome[side] = next & (drawable[side] | (up & uncovered));
      toColumn[side] = fits;
      wanted[side] = unsafeHome & ((withTwins(waiting) << 2) | twinsOf(next & up & ~uncovered));
      covering[side] = 0;
      for (let set = words[at + HEADS + side]; set; set &= set - 1) {
        if (this.setting.depths[side * 32 + lowestBit(set)] > 0) covering[side] |= set & -set;
      }
    }
    const kings = (drawable[0] | drawable[1] | covering[0] | covering[1] | wanted[0] | wanted[1]) & KINGS;
    // A column is emptied only for a King, and a card comes down only if it, or the one below, can serve.
    for (let side = 0; side < 2; side++) {
      const heads = kings && !hasRoom ? words[at + HEADS + side] : covering[side];
      const tops = words[at + HOME + side] & ~(words[at + HOME + 1 - side] >> 2);
      toColumn[side] &= drawable[side] | heads | (tops & (wanted[side] | (wanted[1 - side] << 2)));
    }
  }

  /** A safe card goes home without a choice, unless taking it would regroup the stock. */
  private playSafeCard(at: number): boolean {
    const { words } = this;
    for (let side = 0; side < 2; side++) {
      const source = this.setting.draw === 1 ? -1 : words[at + UP + side];
      const safe = this.toHome[side] & source & safeCards(words, at, side);
      if (!safe) continue;
      const child = this.add(at, GOES_HOME + side * 32 + lowestBit(safe));
      if (child) words.fill(0, child + SKIP_COLUMN, child + NODE_SIZE);
      return true;
    }
    return false;
  }

  /**
   * A step must serve. After one that only prepares, the next is one that it made possible, or, in draw 3,
   * another stock card. A card that could already be turned up is never turned up later in the plan.
   */
  private branch(at: number, step: Step): void {
    const { words } = this;
    const child = this.add(at, step);
    if (!child) return;
    const side = sideOf(step);
    const bit = 1 << step;
    const isFree =
      step >= GOES_HOME && (words[at + UP + side] & bit || words[at + UP + 1 - side] & (bit << 2));
    const regroups = this.setting.draw === 3 && words[at + STOCK + side] & bit;
    for (let each = 0; each < 2; each++) {
      const skipped = isFree ? this.covering[each] : regroups ? ~words[at + STOCK + each] : -1;
      words[child + SKIP_COLUMN + each] = this.toColumn[each] & skipped;
      words[child + SKIP_HOME + each] = this.toHome[each] & skipped;
    }
  }

  /** Where the node after `step` starts, or 0 if it was met before. */
  private add(at: number, step: Step): number {
    const { words, end: child } = this;
    for (let word = 0; word < SETS_SIZE; word++) words[child + word] = words[at + word];
    const slot = movedSlot(step);
    const bit = 1 << slot;
    this.lift(child, slot);
    if (step >= GOES_HOME) words[child + HOME + (slot >> 5)] |= bit;
    else {
      words[child + UP + (slot >> 5)] |= bit;
      if (bit & KINGS) words[child + EMPTY_COLUMNS]--;
    }
    if (!this.isNew(child)) return 0;
    words[child + PARENT] = at;
    words[child + STEP] = step;
    if (words[child + TURNING] > 0) this.plans.push(child);
    this.end += NODE_SIZE;
    return child;
  }

  private lift(at: number, slot: Slot): void {
    const { words } = this;
    const side = slot >> 5;
    const bit = 1 << slot;
    if (words[at + HEADS + side] & bit) {
      words[at + TURNING] = this.setting.depths[slot];
      if (words[at + TURNING] === 0) words[at + EMPTY_COLUMNS]++;
    } else if (words[at + UP + side] & bit & KINGS) words[at + EMPTY_COLUMNS]++;
    else if (words[at + STOCK + side] & bit && this.setting.draw === 3) {
      const index = this.stockIndex[slot];
      words[at + WASTE] = index % 3 === 0 || index === this.stockSize - 1 ? 0 : index;
    }
    for (let set = UP; set <= STOCK; set += 2) words[at + set + side] &= ~bit;
  }

  /** Nodes are told apart by a 32-bit hash: a rare clash loses a plan, and never makes a wrong one. */
  private isNew(at: number): boolean {
    const { words, seen } = this;
    let hash = words[at + WASTE] << 26;
    for (let word = HEADS; word < EMPTY_COLUMNS; word++) {
      hash = Math.imul(hash ^ words[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let cell = hash << 1; ; cell += 2) {
      cell &= seen.length - 1;
      if (seen[cell] !== this.stamp) {
        seen[cell] = this.stamp;
        seen[cell + 1] = hash;
        return true;
      }
      if (seen[cell + 1] === hash) return false;
    }
  }
}
