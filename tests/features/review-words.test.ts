import { expect, test } from 'vitest';
import { pointsLost } from '../../src/features/review/words';

test.each([
  ['inaccuracy', 0.076, 8],
  ['inaccuracy', 0.098, 9],
  ['mistake', 0.149, 14],
  ['blunder', 0.268, 27],
])('%s of %f shows %i points', (kind, cost, shown) => expect(pointsLost({ kind, cost })).toBe(shown));
