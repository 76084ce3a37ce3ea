import { describe, expect, test } from 'vitest';
import { after, dealPosition, DECK, formatPosition, isSafeHome, isWon, seededRandom } from '../../src/engine';
import { solve, type Verdict } from '../../src/solver';
import { Board } from '../../src/solver/board';
import { codeOf, safeKinds } from '../../src/solver/codes';
import { Search } from '../../src/solver/search';
import { legalSteps } from '../../src/solver/steps';
import { Losses } from '../../src/solver/losses';
import { endgame, plainSearch } from './endgames';

/** Multiplies the number of positions, for a long run after a change to the pruning. */
const SCALE = Number(process.env.SOLVER_TEST_SCALE ?? 1);
const seeds = (count: number) => Array.from({ length: count * SCALE }, (_, seed) => seed);

describe.each([1, 3] as const)('draw %i', { timeout: 120_000 * SCALE }, (draw) => {
  test('small endgames: wins replay, and a plain search confirms the losses', () => {
    let confirmed = 0;
    for (const seed of seeds(3000)) {
      const start = endgame(seed, 6 + (seed % 11), draw);
      const { verdict, moves } = solve(start);
      if (verdict === 'winnable') expect(isWon(after(start, moves))).toBe(true);
      else {
        const wins = plainSearch(start, 2000);
        expect({ verdict, wins: wins ?? false }, formatPosition(start)).toEqual({
          verdict: 'unwinnable',
          wins: false,
        });
        if (wins === false) confirmed++;
      }
    }
    expect(confirmed).toBeGreaterThan(40);
  });

  // A rule that prunes the only way to win leaves a position said to be lost, one step from a win.
  test('large positions: no step leads from a loss to a win', () => {
    const board = new Board();
    const known = new Losses();
    const drawOne = new Search(board, known);
    const search = draw === 1 ? drawOne : new Search(board, known, drawOne);
    let losses = 0;

    function eachStep(visit: (step: number, verdict: Verdict) => void) {
      const before: number[] = [];
      board.save(before, 0);
      for (const step of legalSteps(board, draw)) {
        board.play(step);
        known.clear();
        visit(step, search.run(100));
        board.restore(before, 0);
      }
    }

    for (const seed of seeds(400)) {
      const random = seededRandom(seed);
      board.load(seed % 5 ? endgame(seed, 14 + random(33), draw) : dealPosition(seed + 1, draw));
      // A random walk that keeps the win, for as long as it stays near a loss.
      for (let turn = 0, lastLoss = 0; turn < Math.min(40, lastLoss + 5); turn++) {
        const winning: number[] = [];
        eachStep((step, verdict) => {
          if (verdict === 'winnable') winning.push(step);
          if (verdict !== 'unwinnable') return;
          eachStep((_next, then) => expect(then, `seed ${seed}`).not.toBe('winnable'));
          losses++;
          lastLoss = turn;
        });
        if (winning.length === 0) break;
        board.play(winning[random(winning.length)]);
      }
    }
    expect(losses).toBeGreaterThan(400);
  });
});

test('the solver and the engine agree on which cards are safe', () => {
  const board = new Board();
  for (let seed = 0; seed < 200; seed++) {
    const position = seed === 0 ? dealPosition(1, 1) : endgame(seed, 1 + (seed % 46), 1);
    board.load(position);
    const safe = safeKinds(board.home0, board.home1);
    const nextCards = DECK.filter((card) => position.foundations[card & 3] === card >> 2);
    expect(nextCards.filter((card) => safe & (1 << codeOf(card)))).toEqual(
      nextCards.filter((card) => isSafeHome(position, card)),
    );
  }
});
