import { type Move, type Position, recyclesLeft } from '../engine';
import { Board } from './board';
import { LimitedSearch } from './limited/search';
import { movesOfSteps } from './line';
import { Losses } from './losses';
import { Search, type Verdict } from './search';
import { complete, type Stepwise } from './stepwise';

export interface Solution {
  verdict: Verdict;
  nodes: number;
  /** The winning moves, draws included. Empty unless the verdict is `winnable`. */
  moves: Move[];
}

export interface Budget {
  nodes: number;
  tableBytes: number;
}

const MEGABYTE = 2 ** 20;
export const COMMAND_BUDGET: Budget = { nodes: 20_000_000, tableBytes: 192 * MEGABYTE };
export const BROWSER_BUDGET: Budget = { nodes: 400_000, tableBytes: 32 * MEGABYTE };
/** For a player who is waiting, with a way to stop. */
export const PATIENT_BUDGET: Budget = { nodes: 4_000_000, tableBytes: 64 * MEGABYTE };

/** All the memory of one search. */
class Workspace {
  readonly board = new Board();
  readonly losses = new Losses();
  readonly drawOne = new Search(this.board, this.losses);
  readonly drawThree = new Search(this.board, this.losses, this.drawOne);

  searchFor(position: Position): Search {
    const { draw, stock, waste } = position;
    const recycles = recyclesLeft(position);
    // A win needs at most one recycle for each card that it takes.
    if (recycles < stock.length + waste.length)
      return new LimitedSearch(this.board, this.losses, this.drawOne, draw, recycles);
    return draw === 1 ? this.drawOne : this.drawThree;
  }
}

/** Kept between searches, as most are shorter than making one. A paused search holds on to its own. */
let spare: Workspace | undefined;

/** `solve`, in steps. */
export function* solving(position: Position, budget: Partial<Budget> = {}): Stepwise<Solution> {
  const workspace = spare ?? new Workspace();
  spare = undefined;
  workspace.board.load(position);
  workspace.losses.maxBytes = budget.tableBytes ?? COMMAND_BUDGET.tableBytes;
  const search = workspace.searchFor(position);
  try {
    const verdict = yield* search.running(Math.floor(budget.nodes ?? COMMAND_BUDGET.nodes));
    const moves = verdict === 'winnable' ? movesOfSteps(position, search.steps()) : [];
    return { verdict, nodes: search.nodes, moves };
  } finally {
    workspace.losses.clear();
    spare = workspace;
  }
}

/** Whether a player who sees every card can win. The answer depends on the position and the budget alone. */
export const solve = (position: Position, budget: Partial<Budget> = {}): Solution =>
  complete(solving(position, budget));
