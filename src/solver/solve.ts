import type { Move, Position } from '../engine';
import { Board } from './board';
import { movesOfSteps } from './line';
import { Search, type Verdict } from './search';
import { Table } from './table';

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

const board = new Board();
const table = new Table();
const drawOne = new Search(board, table);
const drawThree = new Search(board, table, drawOne);

/** Whether a player who sees every card can win. The answer depends on the position and the budget alone. */
export function solve(position: Position, budget: Partial<Budget> = {}): Solution {
  const search = position.draw === 1 ? drawOne : drawThree;
  board.load(position);
  table.maxBytes = budget.tableBytes ?? COMMAND_BUDGET.tableBytes;
  const verdict = search.run(Math.floor(budget.nodes ?? COMMAND_BUDGET.nodes));
  table.clear();
  const moves = verdict === 'winnable' ? movesOfSteps(position, search.steps()) : [];
  return { verdict, nodes: search.nodes, moves };
}
