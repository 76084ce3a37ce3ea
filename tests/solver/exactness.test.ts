import { describe, expect, test } from 'vitest';
import {
  after,
  dealPosition,
  DECK,
  formatPosition,
  isSafeHome,
  isWon,
  type Position,
  seededRandom,
} from '../../src/engine';
import { solve } from '../../src/solver';
import { Board } from '../../src/solver/board';
import { codeOf, safeKinds } from '../../src/solver/codes';
import { endgame, plainSearch, successors } from './endgames';

/** Multiplies the number of positions, for a long run after a change to the pruning. */
const SCALE = Number(process.env.SOLVER_TEST_SCALE ?? 1);
const seeds = (count: number) => Array.from({ length: count * SCALE }, (_, seed) => seed);
const verdictOf = (position: Position) => solve(position, { nodes: 2000 }).verdict;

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

  // A rule that prunes the only way to win leaves a position said to be lost, one move from a win.
  test('large positions: no move leads from a loss to a win', () => {
    let losses = 0;
    for (const seed of seeds(500)) {
      const random = seededRandom(seed);
      let position = seed % 4 ? endgame(seed, 14 + random(30), draw) : dealPosition(seed + 1, draw);
      for (let turn = 0; turn < 25 && !isWon(position); turn++) {
        const next = successors(position);
        const verdict = verdictOf(position);
        if (verdict === 'unwinnable') {
          expect(next.map(verdictOf), formatPosition(position)).not.toContain('winnable');
          losses++;
        }
        if (verdict !== 'winnable') break;
        position = next[random(next.length)];
      }
    }
    expect(losses).toBeGreaterThan(80);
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
