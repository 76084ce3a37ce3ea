import { expect, test } from 'vitest';
import { after, type DrawCount, formatMoves, isWon } from '../../src/engine';
import { solve, tidy } from '../../src/solver';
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

test.each([1, 3] as const)('endgames in draw %i are still won', (draw) => {
  for (let seed = 0; seed < 40; seed++) {
    const start = endgame(seed, 8 + (seed % 16), draw);
    const { verdict, moves: line } = solve(start);
    if (verdict === 'winnable') expect(isWon(after(start, tidy(start, line)))).toBe(true);
  }
});
