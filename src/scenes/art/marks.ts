import type { Card, Suit } from '../../engine';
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

/** Under the index, where a court's figure begins. */
export const bandHeight = ({ width, strip, index }: CardSize): number =>
  Math.round(Math.min(strip, index * 1.17) * width);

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
  pen.translate(Math.round(left), Math.round(TOP * size.width + CAP_HEIGHT * pixels));
  pen.scale(Math.min(1, (room * size.width) / width), 1);
  letters.forEach((letter, place) => {
    pen.fillText(letter, 0, 0);
    pen.translate(steps[place], 0);
  });
  pen.restore();
}

/** The suit in the top right corner, level with the index. */
export function fillCornerPip(pen: Pen, size: CardSize, suit: Suit): void {
  const capitals = size.index * CAP_HEIGHT;
  const pip = Math.min(capitals * 1.04, 0.37);
  const { width } = size;
  fillPip(pen, suit, (1 - SIDE - pip / 2) * width, (TOP + capitals / 2) * width, pip * width);
}
