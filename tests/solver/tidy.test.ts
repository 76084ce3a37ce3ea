import { expect, test } from 'vitest';
import {
  after,
  dealPosition,
  type DrawCount,
  formatMoves,
  formatPosition,
  Game,
  homeCount,
  isWon,
  legalMoves,
  type Move,
  type Position,
  withRules,
} from '../../src/engine';
import { shortest, solve, tidy } from '../../src/solver';
import { stepsOfMoves } from '../../src/solver/line';
import { MOVE, Tally } from '../../src/solver/short/tally';
import { fixtureRows, moves, position } from '../helpers';
import { endgame } from './endgames';

const LAST_KING = 'F=QKKK T=|KC/|/|/|/|/|/| S= W=';

test.each([
  ['a won game needs no move', 'F=KKKK T=|/|/|/|/|/|/| S= W=', '', ''],
  ['a King does not wander', LAST_KING, 'KC>2 KC>3 KC>f', 'KC>f'],
  ['a card does not come down for nothing', LAST_KING, 'KH>2 QH>1 QH>f KC>f KH>f', 'KC>f'],
  ['nothing follows the win', LAST_KING, 'KC>f KH>2 KH>f', 'KC>f'],
  [
    'the stock is not gone through twice',
    'F=JKKK T=|/|/|/|/|/|/| S=QCKC W=',
    'd d d d QC>f d KC>1 KC>f',
    'd QC>f d KC>f',
  ],
])('%s', (_name, text, line, expected) => {
  expect(formatMoves(tidy(position(text), moves(line)))).toBe(expected);
});

test('a card comes down when the win needs it', () => {
  const start = position('F=TKKK T=|/|/|/|/|/|/|KC S=JCQC W=', 3);
  const line = tidy(start, solve(start).moves);
  expect(formatMoves(line)).toMatch(/K[DH]>\d/);
  expect(isWon(after(start, line))).toBe(true);
});

test('a line that does not win is refused', () => {
  expect(() => tidy(position(LAST_KING), moves('KC>2'))).toThrow('winning line');
});

test.each(fixtureRows('games.tsv'))('game %# of another solver gets much shorter', (row) => {
  const start = position(row.deal, Number(row.draw) as DrawCount);
  const line = tidy(start, moves(row.moves));
  expect(isWon(after(start, line))).toBe(true);
  expect(line.length).toBeLessThan(Math.min(140, 0.85 * moves(row.moves).length));
});

/** A recycle is no move for the published minimums. */
const lengthOf = (start: Position, line: readonly Move[]) =>
  new Game(start, [line]).plays.filter(({ events }) => events[0].type !== 'recycled').length;

/** Breadth first over the engine's moves, but for those that bring a card down. */
function fewestMoves(start: Position): number | undefined {
  const keyOf = (at: Position) =>
    formatPosition({ ...at, columns: at.columns.toSorted((a, b) => (a.up[0] ?? -1) - (b.up[0] ?? -1)) });
  const seen = new Set<string>();
  for (let length = 0, layer = [start]; layer.length > 0; length++) {
    const next: Position[] = [];
    for (const at of layer) {
      if (isWon(at)) return length;
      if (seen.has(keyOf(at))) continue;
      seen.add(keyOf(at));
      for (const move of legalMoves(at)) {
        const played = after(at, [move]);
        if (homeCount(played) >= homeCount(at)) (lengthOf(at, [move]) ? next : layer).push(played);
      }
    }
    layer = next;
  }
  return undefined;
}

test.each([1, 3] as const)(
  'small endgames in draw %i take the fewest moves, with or without a limit',
  (draw) => {
    let won = 0;
    for (let seed = 0; seed < 40; seed++) {
      const start = withRules(endgame(seed, 7 + (seed % 3), draw), { draw, passes: seed % 2 || undefined });
      const { verdict, moves: found } = solve(start);
      if (verdict !== 'winnable') continue;
      const line = tidy(start, found);
      expect(isWon(after(start, line))).toBe(true);
      expect(lengthOf(start, line), formatPosition(start)).toBeLessThanOrEqual(
        fewestMoves(start) ?? Infinity,
      );
      won++;
    }
    expect(won).toBeGreaterThan(15);
  },
);

test.each([1, 3] as const)('the search counts the very moves that it writes, in draw %i', (draw) => {
  for (let deal = 1; deal <= 8; deal++) {
    const start = dealPosition(deal, draw);
    const line = solve(start, { nodes: 1000 }).moves;
    const tally = new Tally(start);
    for (const step of stepsOfMoves(start, line)) tally.play(step);
    const length = lengthOf(start, line);
    expect(tally.cost).toBe(MOVE * length + line.length - length);
  }
});

test('deals are won within 2 % of the published minimums', () => {
  const ratios = fixtureRows('shortest.tsv').map((row) => {
    const start = position(row.deal, Number(row.draw) as DrawCount);
    const line = shortest(start, solve(start).moves);
    expect(isWon(after(start, line))).toBe(true);
    return lengthOf(start, line) / Number(row.moves);
  });
  expect(ratios.reduce((total, ratio) => total + ratio) / ratios.length).toBeLessThan(1.02);
}, 30_000);

test('a deal whose cheapest lines are all dead ends is still won briefly', () => {
  const start = dealPosition(38, 1);
  const line = tidy(start, solve(start).moves);
  expect(line.length).toBeLessThan(150);
});
