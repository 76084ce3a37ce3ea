import { type DrawCount, hasFreePasses, type Move, type Position } from '../engine';
import { Board } from './board';
import { HOME, isIn, type Step } from './codes';
import { tidyWithinPasses } from './limited/tidy';
import { movesOfSteps, stepsOfMoves } from './line';
import { shorten, type Weights } from './shorten';
import { drawsBefore, legalSteps } from './steps';

/** Each style of play meets its own dead ends, so several are tried. */
const STYLES: readonly Weights[] = [
  { piled: 4, drawable: 1.5, ahead: 0.5 },
  { piled: 2, drawable: 0, ahead: 0.3 },
  { piled: 2, drawable: 1.5, ahead: 0.5 },
  { piled: 1.5, drawable: 1, ahead: 0 },
];

/** How many moves the steps take to win, or Infinity if they do not. Leaves the board as it was. */
function movesToWin(board: Board, steps: readonly Step[], draw: DrawCount): number {
  const start: number[] = [];
  board.save(start, 0);
  let count = 0;
  for (const step of steps) {
    if (!legalSteps(board, draw).includes(step)) {
      count = Infinity;
      break;
    }
    count += 1 + drawsBefore(board, step, draw);
    board.play(step);
  }
  const isWon = board.isWon();
  board.restore(start, 0);
  return isWon ? count : Infinity;
}

/** The lines that differ in the step at `at`: left out, left out with the step that undoes it, or drawn sooner. */
function* variants(board: Board, steps: readonly Step[], at: number): Generator<Step[]> {
  const step = steps[at];
  const without = steps.toSpliced(at, 1);
  const undone = without.indexOf(step ^ HOME, at);
  yield without;
  if (undone >= 0) yield without.toSpliced(undone, 1);
  if (!isIn(step, board.stock0, board.stock1)) return;
  for (let sooner = 0; sooner < at; sooner++) {
    if (isIn(steps[sooner], board.stock0, board.stock1)) yield without.toSpliced(sooner, 0, step);
  }
}

/** Takes each variant that wins in fewer moves, or in as many with more of them draws, until there is none. */
function trim(board: Board, steps: readonly Step[], draw: DrawCount): readonly Step[] {
  let kept = steps;
  let length = movesToWin(board, kept, draw);
  for (let at = 0; at < kept.length; at++) {
    for (const variant of variants(board, kept, at)) {
      const count = movesToWin(board, variant, draw);
      if (count < length || (count === length && variant.length < kept.length))
        [kept, length] = [variant, count];
    }
  }
  return kept === steps ? kept : trim(board, kept, draw);
}

/** A short and natural way to win, for a player to watch. `moves` must win from the position. */
export function tidy(position: Position, moves: readonly Move[]): Move[] {
  if (!hasFreePasses(position)) return tidyWithinPasses(position, moves);
  const { draw } = position;
  const board = new Board();
  board.load(position);
  const known = stepsOfMoves(position, moves);
  if (movesToWin(board, known, draw) === Infinity) throw new Error('Only a winning line can be tidied');
  const shortest = STYLES.reduce<readonly Step[]>(
    (steps, style) => trim(board, shorten(board, steps, draw, style), draw),
    known,
  );
  return movesOfSteps(position, shortest);
}
