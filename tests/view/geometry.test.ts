import fc from 'fast-check';
import { expect, test } from 'vitest';
import { geometryOf, shapeOf } from '../../src/view/geometry';
import { SEEDED } from '../engine/samples';
import { frameFor, frames } from './frames';

test.each([
  [390, 844, 'portrait'],
  [844, 390, 'landscape'],
  [768, 1024, 'portrait'],
  [1024, 768, 'wide'],
  [1920, 500, 'landscape'],
])('a screen of %i by %i is %s', (width, height, shape) => {
  expect(shapeOf(width, height)).toBe(shape);
});

test.each([
  [844, 1],
  [844, 3],
  [664, 3],
  [664, 2.625],
])('cards are 51 px wide or more on a phone of 390 by %i, at ratio %d', (height, pixelRatio) => {
  expect(geometryOf(frameFor(390, height, { pixelRatio })).card.width).toBeGreaterThanOrEqual(51);
});

test('a card is a whole number of device pixels, and keeps its size under a bubble', () => {
  fc.assert(
    fc.property(frames, (frame) => {
      const { card, slots } = geometryOf(frame);
      for (const length of [card.width, card.height])
        expect(length * frame.pixelRatio).toBeCloseTo(Math.round(length * frame.pixelRatio));
      expect(geometryOf({ ...frame, reserved: 120 })).toMatchObject({ card, slots });
    }),
    SEEDED,
  );
});

test('the stock is on the left of the foundations, or on their right for the left hand; under the thumb, the reverse', () => {
  fc.assert(
    fc.property(frames, (frame) => {
      const { stock, fC, t1, t7 } = geometryOf(frame).slots;
      const low = frame.shape === 'portrait' && frame.underThumb === true;
      expect(stock.y > t1.y).toBe(low);
      expect(stock.x > fC.x).toBe(frame.leftHanded !== low);
      expect(t1.x).toBeLessThan(t7.x);
    }),
    SEEDED,
  );
});
