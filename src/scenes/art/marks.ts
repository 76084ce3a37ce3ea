import type { Card, Suit } from '../../engine';
import { SUIT_PATHS } from '../../view/suits';
import type { CardSize, Pen } from './card';

export interface FaceStyle {
  fourColour: boolean;
  /** The rank as the player's language prints it: A, 10, V or J. */
  index: (card: Card) => string;
}

/** The top band, in card widths: its height, the index's font size and greatest width, and the margins. */
const BANDS = {
  compact: { height: 0.54, font: 0.47, room: 0.49, side: 0.065, top: 0.048 },
  full: { height: 0.35, font: 0.3, room: 0.4, side: 0.07, top: 0.048 },
};
/** Of Roboto Slab, in font sizes. */
const CAP_HEIGHT = 0.711;
const TIGHTENING = 0.07;

export const indexFont = (pixels: number): string => `700 ${pixels}px "Roboto Slab", serif`;

const bandOf = (size: CardSize): typeof BANDS.full => (size.compact ? BANDS.compact : BANDS.full);

export const bandHeight = (size: CardSize): number => Math.round(bandOf(size).height * size.width);

/** Fills a pip centred on (x, y). A negative `side` turns it upside down. */
export function fillPip(pen: Pen, suit: Suit, x: number, y: number, side: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(side / 100, side / 100);
  pen.translate(-50, -50);
  pen.fill(new Path2D(SUIT_PATHS[suit]));
  pen.restore();
}

/** The rank, tight to the top left corner so that a squeezed column still shows it. */
export function fillIndex(pen: Pen, size: CardSize, index: string): void {
  const { font, room, side, top } = bandOf(size);
  const pixels = font * size.width;
  pen.save();
  pen.font = indexFont(pixels);
  // Letter by letter, as Safari's canvas has no letterSpacing to draw the 1 and the 0 together.
  const letters = [...index];
  const steps = letters.map((letter) => pen.measureText(letter).width - TIGHTENING * pixels);
  const width = steps.reduce((sum, step) => sum + step, TIGHTENING * pixels);
  const left = side * size.width - (letters.length > 1 ? 0.05 * pixels : 0);
  pen.translate(Math.round(left), Math.round(top * size.width + CAP_HEIGHT * pixels));
  pen.scale(Math.min(1, (room * size.width) / width), 1);
  letters.forEach((letter, place) => {
    pen.fillText(letter, 0, 0);
    pen.translate(steps[place], 0);
  });
  pen.restore();
}

/** The suit in the top right corner, level with the index. */
export function fillCornerPip(pen: Pen, size: CardSize, suit: Suit): void {
  const { font, side, top } = bandOf(size);
  const capitals = font * CAP_HEIGHT;
  const pip = capitals * 1.04;
  const { width } = size;
  fillPip(pen, suit, (1 - side - pip / 2) * width, (top + capitals / 2) * width, pip * width);
}
