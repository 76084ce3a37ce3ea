import { expect, test } from 'vitest';
import { featOf } from '../../src/session/feat';
import { statisticsOf } from '../../src/storage/results/statistics';
import { loss, win } from '../storage/samples';

const usual = { elapsedMs: 500, moveCount: 100 };

test.each([
  ['first', [loss('a')], usual],
  ['time', [win('a', usual)], { ...usual, elapsedMs: 400 }],
  ['moves', [win('a', usual)], { ...usual, moveCount: 90 }],
  ['streak', [win('a', usual)], { ...usual, elapsedMs: 400, helped: true }],
  [undefined, [win('a', usual), loss('b')], usual],
])('a win is hailed as: %s', (feat, earlier, last) => {
  const games = [...earlier, win('z', last)].map((game, endedAt) => ({ ...game, endedAt }));
  expect(featOf(statisticsOf(games.slice(0, -1)), statisticsOf(games))?.key).toBe(
    feat && `results.feat.${feat}`,
  );
});

test('a first win in one draw is not called the first of all', () => {
  expect(featOf(statisticsOf([]), statisticsOf([win('z')]), 3)).toEqual({
    key: 'results.feat.firstInDraw',
    values: { draw: 3 },
  });
});
