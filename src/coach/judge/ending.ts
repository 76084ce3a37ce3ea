// With no card face down the solver knows no more than the player, so the judge may ask it.
import { faceDownCount, type Move, type Position } from '../../engine';
import { solve, tidy } from '../../solver';
import { knowledgeOf } from './search/knowledge';
import { canClose } from './search/strategy';

const BUDGET = { nodes: 20_000 };

/** A win that the planner misses, as it does in a few draw-3 endings. */
export function rareEnding(position: Position): Move[] | undefined {
  if (faceDownCount(position) > 0 || canClose(knowledgeOf(position))) return undefined;
  const { verdict, moves } = solve(position, BUDGET);
  return verdict === 'winnable' ? tidy(position, moves) : undefined;
}

export const isEndingWon = (position: Position): boolean =>
  canClose(knowledgeOf(position)) || rareEnding(position) !== undefined;
