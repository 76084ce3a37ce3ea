import fc from 'fast-check';
import { type Frame, shapeOf } from '../../src/view/geometry';

/** About what the heading and the buttons take from a screen of each shape. */
const CHROME = {
  portrait: { x: 0, y: 60, width: 0, height: 140 },
  landscape: { x: 90, y: 5, width: 160, height: 10 },
  wide: { x: 0, y: 50, width: 0, height: 120 },
};

export function frameFor(width: number, height: number, changes: Partial<Frame> = {}): Frame {
  const shape = shapeOf(width, height);
  const taken = CHROME[shape];
  const area = { ...taken, width: width - taken.width, height: height - taken.height };
  return { shape, area, reserved: 0, pixelRatio: 2, leftHanded: false, ...changes };
}

const between = (min: number, max: number) => fc.integer({ min, max });

/** From the smallest phone, either way up, to a 4K screen. */
export const frames = fc
  .record({
    size: fc.oneof(
      fc.tuple(between(320, 480), between(540, 950)),
      fc.tuple(between(568, 950), between(280, 440)),
      fc.tuple(between(600, 3840), between(540, 2160)),
    ),
    pixelRatio: fc.constantFrom(1, 1.25, 2, 2.625, 3),
    leftHanded: fc.boolean(),
    underThumb: fc.boolean(),
  })
  .map(({ size, ...changes }) => frameFor(...size, changes));
