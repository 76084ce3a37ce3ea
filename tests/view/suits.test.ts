import { expect, test } from 'vitest';
import { isRedSuit, SUITS } from '../../src/engine';
import { suitColour } from '../../src/view/suits';

const DARKEST_PAPER = '#f6efdf';

const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);

function luminance(colour) {
  const [red, green, blue] = channels(colour).map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(SUITS.flatMap((suit) => [false, true].map((fourColour) => ({ suit, fourColour }))))(
  'suit $suit is legible, and warm only if red (four colours: $fourColour)',
  ({ suit, fourColour }) => {
    const colour = suitColour(suit, fourColour);
    const [red, , blue] = channels(colour);
    expect((luminance(DARKEST_PAPER) + 0.05) / (luminance(colour) + 0.05)).toBeGreaterThanOrEqual(4.5);
    expect(red > blue).toBe(isRedSuit(suit));
  },
);

test.each([
  [false, 2],
  [true, 4],
])('with four colours set to %s, the suits have %i colours', (fourColour, count) => {
  expect(new Set(SUITS.map((suit) => suitColour(suit, fourColour))).size).toBe(count);
});
