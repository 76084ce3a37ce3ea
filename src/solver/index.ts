import type { Move, Position } from '../engine';
import { Board } from './board';
import { movesOfSteps, stepsOfMoves } from './line';
import { search } from './search';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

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

export const COMMAND_BUDGET: Budget = { nodes: 5_000_000, tableBytes: 256 * 2 ** 20 };
export const BROWSER_BUDGET: Budget = { nodes: 1_000_000, tableBytes: 32 * 2 ** 20 };

const board = new Board();

/** Whether a position can be won by a player who sees every card. */
export function solve(position: Position, budget: Partial<Budget> = {}): Solution {
  board.load(position);
  const { steps, complete, nodes } = search(board, budget.nodes ?? COMMAND_BUDGET.nodes);
  if (steps) return { verdict: 'winnable', nodes, moves: movesOfSteps(position, steps) };
  return { verdict: complete ? 'unwinnable' : 'unknown', nodes, moves: [] };
}

/** A winning line made fit to watch. */
export const tidy = (position: Position, moves: readonly Move[]): Move[] =>
  movesOfSteps(position, stepsOfMoves(position, moves));
