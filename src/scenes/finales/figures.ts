// What the finales share. Lengths are in device pixels.
import { type Card, clamp, JACK, rankOf, suitOf } from '../../engine';
import { centreOf, type Point, type Rect } from '../../view/rect';

export interface Floor {
  readonly width: number;
  readonly height: number;
  readonly card: { readonly width: number; readonly height: number };
  /** The centre of each foundation. */
  readonly homes: readonly Point[];
  /** What the page leaves to the cards. The title lies in its middle. */
  readonly room: Rect;
  readonly title: { readonly width: number; readonly height: number };
  /** Whether cards may turn as they fly, which is slow without WebGL. */
  readonly spins: boolean;
}

export interface Figure extends Point {
  /** In degrees. */
  readonly angle: number;
  readonly scale: number;
  readonly alpha: number;
  /** From 0, face down, to 1, face up. */
  readonly up: number;
  /** Still on its foundation. */
  readonly waiting?: boolean;
}

export interface Dance {
  readonly duration: number;
  /** Where a card is at any moment. */
  readonly figure: (card: Card, clock: number, floor: Floor) => Figure;
  /** Until then, a card in flight leaves its print wherever it passes. */
  readonly printsUntil?: number;
}

export const UPRIGHT = { angle: 0, scale: 1, alpha: 1, up: 1 };

/** On its foundation, where only the top card needs drawing. */
export const waiting = (card: Card, { homes }: Floor, uncovered: boolean): Figure => ({
  ...UPRIGHT,
  ...homes[suitOf(card)],
  alpha: Number(uncovered),
  waiting: true,
});

/** From 0 to 1 over `duration`, gently at both ends. */
export function eased(time: number, duration: number): number {
  const share = clamp(time / duration, 0, 1);
  return share ** 2 * (3 - 2 * share);
}

export function between(from: Figure, to: Figure, share: number): Figure {
  const mix = (name: Exclude<keyof Figure, 'waiting'>): number => from[name] * (1 - share) + to[name] * share;
  return {
    x: mix('x'),
    y: mix('y'),
    angle: mix('angle'),
    scale: mix('scale'),
    alpha: mix('alpha'),
    up: mix('up'),
  };
}

const COURTS = 12;
/** From one card to the next, in card widths. */
const STEP = 1.1;

/**
 * How most finales end: the twelve courts stand round the title, and none covers another. They make a dial, or two rows
 * where the room is low. The other cards are out of sight, in the middle.
 */
export function atCourt(card: Card, { room, title, card: size }: Floor): Figure {
  const centre = centreOf(room);
  if (rankOf(card) < JACK) return { ...UPRIGHT, ...centre, scale: 0.2, alpha: 0 };
  const place = suitOf(card) * 3 + rankOf(card) - JACK;
  const outer = (Math.min(room.width, room.height) / 2) * 0.97;
  // The cards' inner corners are the first to touch.
  const innerRadius = (STEP * size.width) / 2 / Math.tan(Math.PI / COURTS);
  const dialScale = Math.min(1, outer / (innerRadius + size.height));
  const inner = Math.min(outer - size.height * dialScale, 1.5 * innerRadius);
  if (inner >= title.width / 2) {
    const turn = (place + 0.5) / COURTS - 0.5;
    const radius = inner + (size.height * dialScale) / 2;
    return {
      ...UPRIGHT,
      x: centre.x + radius * Math.sin(turn * 2 * Math.PI),
      y: centre.y - radius * Math.cos(turn * 2 * Math.PI),
      // Those below the title keep their heads up.
      angle: turn * 360 - (Math.abs(turn) > 0.25 ? Math.sign(turn) * 180 : 0),
      scale: dialScale,
    };
  }
  const row = COURTS / 2;
  const scale = clamp(
    Math.min(room.width / row / STEP / size.width, (room.height - title.height) / 2 / size.height),
    0,
    1,
  );
  return {
    ...UPRIGHT,
    x: centre.x + ((place % row) - (row - 1) / 2) * STEP * size.width * scale,
    y: centre.y + ((place < row ? -1 : 1) * (title.height + size.height * scale)) / 2,
    scale,
    // Smaller than this, a figure is a smudge.
    alpha: Number(size.height * scale > title.height / 2),
  };
}

export const ENTRANCE_MS = 900;

/** The courts come out from behind the title, once the dance has left the floor empty. */
export function entrance(card: Card, time: number, floor: Floor): Figure {
  const place = atCourt(card, floor);
  const hidden = { ...place, ...centreOf(floor.room), scale: place.scale / 3, alpha: 0 };
  return between(hidden, place, eased(time - suitOf(card) * 100, ENTRANCE_MS - 300));
}
