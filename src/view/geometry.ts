import { COLUMN_IDS, FOUNDATION_IDS, type PileId } from '../engine';
import { clamp, type Point, type Rect } from './rect';

/** `landscape` is a phone on its side: too low for a row of piles above the columns. */
export type Shape = 'portrait' | 'landscape' | 'wide';

export function shapeOf(width: number, height: number): Shape {
  if (height < 540 && width > height * 1.2) return 'landscape';
  return width >= 960 && width > height ? 'wide' : 'portrait';
}

/** The room that the page leaves to the cards, in CSS pixels. */
export interface Frame {
  readonly shape: Shape;
  readonly area: Rect;
  /** Taken from the bottom of the area by a bubble. Columns squeeze above it; cards keep their size. */
  readonly reserved: number;
  /** A bubble is always there, as in a lesson: cards are a little smaller, so that columns stay readable. */
  readonly talkative?: boolean;
  readonly pixelRatio: number;
  readonly leftHanded: boolean;
}

export interface CardShape {
  readonly width: number;
  readonly height: number;
  /** Small cards have a design of their own: a large index and one pip. */
  readonly compact: boolean;
}

/** Where the piles are, whatever they hold. */
export interface Geometry {
  readonly card: CardShape;
  readonly gap: number;
  /** The top left corner of each pile. */
  readonly slots: Readonly<Record<PileId, Point>>;
  /** From one fanned card of the waste to the next. */
  readonly wasteStep: Point;
  /** No column goes below it. */
  readonly floor: number;
  /** The steps of a column that has all the room it wants. */
  readonly fan: { readonly up: number; readonly down: number };
}

type Piles = Pick<Geometry, 'card' | 'gap' | 'slots' | 'wasteStep'>;

const COMPACT_BELOW = 80;
const TALKATIVE_SHARE = 0.88;
const WIDEST_CARD = 168;
const SMALLEST_CARD = 24;

/** Whole device pixels keep the cards sharp. */
function cardShape(width: number, aspect: number, pixelRatio: number): CardShape {
  const snap = (length: number): number => Math.floor(length * pixelRatio) / pixelRatio;
  const whole = Math.floor(clamp(width, SMALLEST_CARD, WIDEST_CARD));
  return { width: snap(whole), height: snap(Math.round(whole * aspect)), compact: whole < COMPACT_BELOW };
}

const slotsOf = <Id extends PileId>(ids: readonly Id[], at: (index: number) => Point): Record<Id, Point> =>
  Object.fromEntries(ids.map((id, index) => [id, at(index)])) as Record<Id, Point>;

/** Stock, waste and foundations in a row above the columns. */
function stacked({ area, pixelRatio, leftHanded }: Frame): Piles {
  const leastGap = area.width < 480 ? 3 : area.width / 72;
  const byWidth = (area.width - 8 * leastGap) / 7;
  // The divisors are the height, in card widths, of the top row and a readable column of 19 cards.
  const large = Math.min(byWidth, area.height / 6.5);
  const width = large >= COMPACT_BELOW ? large : Math.min(large, area.height / 7.2);
  const aspect = width >= COMPACT_BELOW ? 1.44 : clamp((area.height / width - 5.4) / 2, 1.4, 1.61);
  const card = cardShape(width, aspect, pixelRatio);
  const gap = Math.floor(Math.min(card.width * 0.23, (area.width - 7 * card.width) / 8));
  const left = area.x + (area.width - 7 * card.width - 6 * gap) / 2;
  const columnX = (index: number): number => left + index * (card.width + gap);
  const topRow = (index: number): Point => ({ x: columnX(leftHanded ? 6 - index : index), y: area.y });
  const columnsY = area.y + card.height + Math.max(20, Math.round(card.width * 0.24));
  return {
    card,
    gap,
    wasteStep: { x: Math.min(card.width * 0.56, (card.width + gap) / 2) * (leftHanded ? -1 : 1), y: 0 },
    slots: {
      stock: topRow(0),
      waste: topRow(1),
      ...slotsOf(FOUNDATION_IDS, (index) => topRow(leftHanded ? 6 - index : 3 + index)),
      ...slotsOf(COLUMN_IDS, (index) => ({ x: columnX(index), y: columnsY })),
    },
  };
}

/** Stock and waste on one side, foundations on the other, and the whole height for the columns. */
function sideBySide({ area, pixelRatio, leftHanded }: Frame): Piles {
  const card = cardShape(Math.min(area.width / 10.1, area.height / 6.25), 1.4, pixelRatio);
  const gap = Math.floor(clamp((area.width - 9 * card.width) / 14, 2, card.width * 0.18));
  const left = area.x + (area.width - 7 * card.width - 6 * gap) / 2;
  const sides = [left - card.width - 3 * gap, left + 7 * card.width + 9 * gap];
  const [stockX, homeX] = leftHanded ? sides.reverse() : sides;
  const homeStep = Math.min(card.height + gap, (area.height - card.height) / 3);
  return {
    card,
    gap,
    wasteStep: { x: 0, y: card.width * 0.54 },
    slots: {
      stock: { x: stockX, y: area.y },
      waste: { x: stockX, y: area.y + card.height + 20 },
      ...slotsOf(FOUNDATION_IDS, (index) => ({ x: homeX, y: area.y + index * homeStep })),
      ...slotsOf(COLUMN_IDS, (index) => ({ x: left + index * (card.width + gap), y: area.y })),
    },
  };
}

export function geometryOf(frame: Frame): Geometry {
  const height = frame.area.height * (frame.talkative ? TALKATIVE_SHARE : 1);
  const piles = (frame.shape === 'landscape' ? sideBySide : stacked)({
    ...frame,
    area: { ...frame.area, height },
  });
  const { width, compact } = piles.card;
  const bottom = frame.area.y + frame.area.height;
  const spread = (bottom - piles.slots.t1.y - piles.card.height) / 10;
  const up = compact ? clamp(spread, width * 0.54, width * 0.71) : clamp(spread, width * 0.35, width * 0.5);
  return { ...piles, floor: bottom - frame.reserved, fan: { up, down: up * 0.4 } };
}
