import { expect, test } from 'vitest';
import { cascadePose, isBuried } from '../../src/scenes/cascade';

const arena = {
  width: 1000,
  floor: 900,
  cardWidth: 100,
  spin: 50,
  homes: [0, 1, 2, 3].map((suit) => ({ x: 500 + 110 * suit, y: 100 })),
  wreath: { x: 500, y: 500, radius: 300, scale: 0.5 },
};
const look = (card: number, clock: number) => !isBuried(card, clock) && cascadePose(card, clock, arena);

test('only the four Kings show at the start', () => {
  expect([...Array(52).keys()].filter((card) => look(card, 0))).toEqual([48, 49, 50, 51]);
});
