import { expect, test } from 'vitest';
import { arrowBetween } from '../../src/view/arrow';

const cardAt = (x, y) => ({ x, y, width: 52, height: 84 });

test('between two columns, the arrow swings under both cards', () => {
  const curve = arrowBetween(cardAt(0, 100), cardAt(110, 140), true, 600);
  expect(curve.every(({ y }) => y > 184)).toBe(true);
});

test.each([224, 240, 260, 300])(
  'it never goes below a floor at %i, where a bubble would hide it',
  (floor) => {
    const curve = arrowBetween(cardAt(0, 100), cardAt(110, 140), true, floor);
    expect(Math.max(...curve.map(({ y }) => y))).toBeLessThanOrEqual(floor);
  },
);

test('between close neighbours, it still points the right way', () => {
  const [from, , , to] = arrowBetween(cardAt(0, 0), cardAt(0, 90), false, 600);
  expect(to.y - from.y).toBeGreaterThan(20);
});

test('from a run, it starts at the head, which is the card to take', () => {
  const [start] = arrowBetween({ ...cardAt(0, 100), height: 200 }, cardAt(110, 140), true, 600);
  expect(start).toEqual({ x: 26, y: 100 });
});
