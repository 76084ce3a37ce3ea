import { type Move, type Position, recyclesLeft } from '../../engine';
import { Board } from '../board';
import { HOME, type Step } from '../codes';
import { movesOfSteps, stepsOfMoves } from '../line';
import { legalSteps } from '../steps';
import { needsRecycle } from './passes';

/** A win without the steps that it does not need, such as a card that goes home and comes back down. */
export function tidyWithinPasses(position: Position, moves: readonly Move[]): Move[] {
  const { draw } = position;
  const board = new Board();

  function wins(steps: readonly Step[]): boolean {
    let recycles = recyclesLeft(position);
    board.load(position);
    for (const step of steps) {
      if (!legalSteps(board, draw).includes(step)) return false;
      if (needsRecycle(board, step, draw) && recycles-- === 0) return false;
      board.play(step);
    }
    return board.isWon();
  }

  function shorter(steps: readonly Step[]): Step[] | undefined {
    for (const [at, step] of steps.entries()) {
      const without = steps.toSpliced(at, 1);
      const undone = without.indexOf(step ^ HOME, at);
      const found = [without, ...(undone < 0 ? [] : [without.toSpliced(undone, 1)])].find(wins);
      if (found) return found;
    }
    return undefined;
  }

  let kept = stepsOfMoves(position, moves);
  if (!wins(kept)) throw new Error('Only a winning line can be tidied');
  for (let next; (next = shorter(kept));) kept = next;
  return movesOfSteps(position, kept);
}
