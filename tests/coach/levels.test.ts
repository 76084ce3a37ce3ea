import { describe, expect, test } from 'vitest';
import { findDeal, levelOf } from '../../src/coach/levels';
import { after, dealPosition, isWon } from '../../src/engine';
import { solve } from '../../src/solver';
import { casualWins } from '../../tools/coach/casual';
import { position } from '../helpers';

const LEVELS = ['easy', 'medium', 'hard'] as const;
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

describe.each([1, 3] as const)('draw %i', (draw) => {
  const dealsOf = (level) => SEEDS.map((seed) => dealPosition(findDeal(level, draw, seed), draw));
  const deals = Object.fromEntries(LEVELS.map((level) => [level, dealsOf(level)]));

  test.each(LEVELS)('%s deals are of that level, and can be won', (level) => {
    for (const start of deals[level].slice(0, 5)) {
      expect(levelOf(start)).toBe(level);
      expect(isWon(after(start, solve(start).moves))).toBe(true);
    }
  });

  test('a player that had no part in the rating wins fewer games at each level', () => {
    const [easy, medium, hard] = LEVELS.map(
      (level) => deals[level].filter((start, seed) => casualWins(start, seed)).length,
    );
    expect(easy).toBeGreaterThan(medium);
    expect(medium).toBeGreaterThan(hard);
  });
});

test('a seed always gives the same deal, and each seed its own', () => {
  const find = () => SEEDS.map((seed) => findDeal('medium', 1, seed));
  expect(find()).toEqual(find());
  expect(new Set(find()).size).toBe(SEEDS.length);
});

test('a lost position has no level', () => {
  expect(levelOf(position('F=JQQT T=|/|/|/|/|/|KC/QCKHJSKSKD|QS S= W='))).toBeUndefined();
});
