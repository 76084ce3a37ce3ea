import { expect, test } from 'vitest';
import { points, pointsLost, reconciled } from '../../src/features/review/figures';

test.each([
  ['inaccuracy', 0.076, 8],
  ['inaccuracy', 0.098, 9],
  ['mistake', 0.149, 14],
  ['blunder', 0.268, 27],
])('%s of %f shows %i points', (kind, cost, shown) => expect(pointsLost({ kind, cost })).toBe(shown));

test('the curve falls by what a fault is said to cost, then comes back to the judge’s own as cards turn up', () => {
  const { chances } = reconciled({
    chances: [0.81, 0.73, 0.73, 0.5, 0.6, 0],
    moments: [{ move: 1, kind: 'blunder', cost: 0.16 }],
    turnedUp: [3, 4].map((move) => ({ move, luck: 0.1 })),
  });
  expect(chances.map(points)).toEqual([81, 65, 65, 46, 58, 0]);
});
