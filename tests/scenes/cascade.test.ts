import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CASCADE_MS, cascadePose, isBuried, stirs } from '../../src/scenes/cascade';

const arena = {
  width: 1000,
  floor: 900,
  cardWidth: 100,
  spin: 50,
  homes: [0, 1, 2, 3].map((suit) => ({ x: 500 + 110 * suit, y: 100 })),
  wreath: { x: 500, y: 500, radius: 300, scale: 0.5 },
};
const look = (card: number, clock: number) => !isBuried(card, clock) && cascadePose(card, clock, arena);

test('a card that is not placed again between two frames has not changed', () => {
  const moment = fc.integer({ min: 0, max: CASCADE_MS });
  fc.assert(
    fc.property(fc.nat(51), moment, moment, (card, one, other) => {
      const [from, to] = [Math.min(one, other), Math.max(one, other)];
      if (!stirs(card, from, to)) expect(look(card, to)).toEqual(look(card, from));
    }),
    { seed: 52, numRuns: 1000 },
  );
});

test('only the four Kings show at the start', () => {
  expect([...Array(52).keys()].filter((card) => look(card, 0))).toEqual([48, 49, 50, 51]);
});
