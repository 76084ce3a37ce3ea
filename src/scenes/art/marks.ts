import { type Card, clamp, type Suit } from '../../engine';
import { SUIT_PATHS } from '../../view/suits';
import type { CardSize, Pen } from './card';

export interface FaceStyle {
  fourColour: boolean;
  /** The rank as the player's language prints it: A, 10, V or J. */
  index: (card: Card) => string;
}

/** The index's margins, in card widths. */
const SIDE = 0.065;
const TOP = 0.048;
/** Of Roboto Slab, in font sizes. */
const CAP_HEIGHT = 0.711;
const TIGHTENING = 0.07;

export const indexFont = (pixels: number): string => `700 ${pixels}px "Roboto Slab", serif`;

/** Under the index, where the pips or the figure begin. */
export const bandHeight = ({ width, strip }: CardSize): number => Math.ceil(strip * width);

/** Above the index, in card widths: more on a card whose strip is seldom squeezed. */
const topOf = ({ strip, index }: CardSize): number => TOP + Math.max(0, strip - 1.1 * index) / 3;

const PIPS = SUIT_PATHS.map((path) => new Path2D(path));

/** Fills a pip centred on (x, y). A negative `side` turns it upside down. */
export function fillPip(pen: Pen, suit: Suit, x: number, y: number, side: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(side / 100, side / 100);
  pen.translate(-50, -50);
  pen.fill(PIPS[suit]);
  pen.restore();
}

/** The rank, tight to the top left corner so that a squeezed column still shows it. Gives where it ends. */
export function fillIndex(pen: Pen, size: CardSize, index: string): number {
  const pixels = size.index * size.width;
  // A 10 is narrowed to leave room for the suit.
  const room = size.index > 0.5 ? 0.53 : 0.49;
  pen.save();
  pen.font = indexFont(pixels);
  // Letter by letter, as Safari's canvas has no letterSpacing to draw the 1 and the 0 together.
  const letters = [...index];
  const steps = letters.map((letter) => pen.measureText(letter).width - TIGHTENING * pixels);
  const width = steps.reduce((sum, step) => sum + step, TIGHTENING * pixels);
  const left = SIDE * size.width - (letters.length > 1 ? 0.05 * pixels : 0);
  pen.translate(Math.round(left), Math.round(topOf(size) * size.width + CAP_HEIGHT * pixels));
  const narrowing = Math.min(1, (room * size.width) / width);
  pen.scale(narrowing, 1);
  letters.forEach((letter, place) => {
    pen.fillText(letter, 0, 0);
    pen.translate(steps[place], 0);
  });
  pen.restore();
  return left + narrowing * width;
}

/** The suit in the top right corner, level with the index. */
export function fillCornerPip(pen: Pen, size: CardSize, suit: Suit): void {
  const capitals = size.index * CAP_HEIGHT;
  const pip = Math.min(capitals * 1.04, 0.37);
  const { width } = size;
  fillPip(pen, suit, (1 - SIDE - pip / 2) * width, (topOf(size) + capitals / 2) * width, pip * width);
}

/** The lower index's font size, in card widths: it grows with the room that the pips can spare. */
const lowerIndex = ({ width, height, strip, compact }: CardSize): number =>
  compact ? clamp((height / width - strip) * 0.22, 0.2, 0.27) : 0.17;

/** The height that the lower index takes from the foot of the card. */
export const footHeight = (size: CardSize): number =>
  Math.round((TOP + CAP_HEIGHT * lowerIndex(size) + 0.035) * size.width);

/** The rank again, small and upside down in the opposite corner. Gives the width that it takes. */
export function fillLowerIndex(pen: Pen, size: CardSize, index: string): number {
  pen.save();
  pen.setTransform(-1, 0, 0, -1, size.width, size.height);
  const end = fillIndex(pen, { ...size, index: lowerIndex(size), strip: 0 }, index);
  pen.restore();
  return end;
}
