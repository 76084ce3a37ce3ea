// Rates puzzles from the attempts of the simulated puzzlers, on the Elo scale.
import { ATTEMPTS } from '../../src/coach/players/puzzlers';
import { sum } from '../../src/engine';

/** The weakest puzzler's rating sets the scale. */
const WEAKEST = 1000;
const ROUNDS = 30;
/** A puzzle that everyone or no one solves still gets a rating: it is also half solved, once, by each puzzler. */
const PRIOR = 0.5;

const expected = (player: number, puzzle: number): number => 1 / (1 + 10 ** ((puzzle - player) / 400));

/** Where a rising function crosses zero. */
function rootOf(rising: (rating: number) => number): number {
  let [low, high] = [-1000, 4000];
  while (high - low > 0.1) {
    const middle = (low + high) / 2;
    if (rising(middle) < 0) low = middle;
    else high = middle;
  }
  return low;
}

const surprise = (solved: number, player: number, puzzle: number): number =>
  solved + PRIOR / 2 - (ATTEMPTS + PRIOR) * expected(player, puzzle);

/** `counts` has, for each puzzle, how many attempts each puzzler got right. Gives the likeliest ratings of both. */
export function fitRatings(counts: readonly (readonly number[])[]): {
  puzzlers: number[];
  puzzles: number[];
} {
  let puzzlers = counts[0].map((_, index) => WEAKEST + 100 * index);
  const ratePuzzles = (): number[] =>
    counts.map((row) =>
      rootOf((rating) => sum(row.map((solved, at) => surprise(solved, puzzlers[at], rating)))),
    );
  for (let round = 0; round < ROUNDS; round++) {
    const puzzles = ratePuzzles();
    const fitted = puzzlers.map((_, at) =>
      rootOf((rating) => -sum(counts.map((row, index) => surprise(row[at], rating, puzzles[index])))),
    );
    puzzlers = fitted.map((rating) => rating - fitted[0] + WEAKEST);
  }
  return { puzzlers: puzzlers.map(Math.round), puzzles: ratePuzzles().map(Math.round) };
}
