import type { Board } from './board';
import { HOME, lowestBit, nextHome, otherColour, type Step, TWIN } from './codes';

const ALL = 0x3ffffff;
const FRAME = 13;
const MAX_DEPTH = 1500;

/** Depth-first search. Returns the winning steps, or whether every position was searched. */
export function search(board: Board, maxNodes: number): { steps?: Step[]; complete: boolean; nodes: number } {
  const seen = new Map<number, Set<number>>();
  const saved = new Int32Array(FRAME * 64);
  const stack = [saved];
  const steps: Step[] = [];
  let nodes = 0;
  let complete = true;

  function each(mask0: number, mask1: number, to: number, into: Step[]): void {
    for (let rest = mask0; rest; rest &= rest - 1) into.push(lowestBit(rest) + to);
    for (let rest = mask1; rest; rest &= rest - 1) into.push(lowestBit(rest) + TWIN + to);
  }

  /** `placed` is the kind of a stock card just put on a column in draw 1: the next step must use it. */
  function wins(depth: number, placed: number): boolean {
    const { home0, home1, base0, base1, loose0, loose1, drawsThree } = board;
    if ((home0 & home1) === ALL) return true;
    if (nodes >= maxNodes || depth > MAX_DEPTH) return (complete = false);
    nodes++;
    const free = board.uncovered();
    const accepted = board.accepted(free) & (placed ? placed >> 2 : ALL);
    const [next0, next1] = [nextHome(home0), nextHome(home1)];
    const both = home0 & home1;
    const safeKinds = ((otherColour(both) << 4) | 15) & ((otherColour(both) << 6) | 63);
    let [stock0, stock1] = [0, 0];
    const reachable = board.reachable();
    for (let rest = reachable; rest; rest &= rest - 1) {
      const code = board.order[lowestBit(rest)];
      if (code < TWIN) stock0 |= 1 << code;
      else stock1 |= 1 << code;
    }
    const options: Step[] = [];
    if (!placed) {
      each(
        next0 & safeKinds & (((base0 | loose0) & free) | (drawsThree ? 0 : stock0)),
        next1 & safeKinds & (((base1 | loose1) & free) | (drawsThree ? 0 : stock1)),
        HOME,
        options,
      );
    }
    if (options.length > 0) options.length = 1;
    else {
      if (!placed) {
        const group = board.places + (drawsThree ? reachable * 2 ** 24 : 0);
        const key = board.heights * 2 ** 16 + board.foundations;
        const keys = seen.get(group) ?? new Set();
        if (keys.has(key)) return false;
        seen.set(group, keys.add(key));
      }
      const up = free & (placed || ALL);
      each(base0 & accepted, base1 & accepted, 0, options);
      options.sort((a, b) => board.depth[b] - board.depth[a]);
      each(base0 & next0 & up, base1 & next1 & up, HOME, options);
      each(loose0 & next0 & up, loose1 & next1 & up, HOME, options);
      const wanted = accepted & (drawsThree ? ALL : ~free);
      each(stock0 & wanted, stock1 & wanted, 0, options);
      if (!placed) each(stock0 & next0, stock1 & next1, HOME, options);
      const down = accepted & ~safeKinds;
      each(home0 & ~(otherColour(home0) >> 2) & down, home1 & ~(otherColour(home1) >> 2) & down, 0, options);
    }
    const frame = (stack[depth >> 6] ??= new Int32Array(FRAME * 64));
    board.save(frame, (depth & 63) * FRAME);
    for (const step of options) {
      const fromStock = step < HOME && (step & TWIN ? stock1 : stock0) & (1 << step);
      board.play(step);
      steps.push(step);
      if (wins(depth + 1, fromStock && !drawsThree ? 1 << step : 0)) return true;
      steps.pop();
      board.restore(frame, (depth & 63) * FRAME);
    }
    return false;
  }

  return { steps: wins(0, 0) ? steps : undefined, complete, nodes };
}
