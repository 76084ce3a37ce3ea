import { clamp, COLUMN_IDS, FOUNDATION_IDS, type PileId } from '../engine';
import type { Point, Rect } from './rect';

/** `landscape` is a phone on its side: too low for a row of piles above the columns. */
export type Shape = 'portrait' | 'landscape' | 'wide';

export function shapeOf(width: number, height: number): Shape {
  if (height < 540 && width > height * 1.2) return 'landscape';
  return width >= 960 && width > height ? 'wide' : 'portrait';
}

/** Whether the screen is too small to keep every button in sight. */
export const isPhone = (width: number, height: number): boolean =>
  width < 600 || shapeOf(width, height) === 'landscape';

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
  /** On an upright screen, the stock and the foundations go under the columns. */
  readonly underThumb?: boolean;
  readonly largePrint?: boolean;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface CardShape extends Size {
  /** On a small card the index takes more of the face, and a figure is seen from closer. */
  readonly compact: boolean;
  /** Large print and the very smallest cards show one large pip, in place of as many as their rank. */
  readonly onePip: boolean;
  /** What shows of a card in a run, in card widths. No pip begins above it, so that none is cut. */
  readonly strip: number;
  /** The index's font size, in card widths. */
  readonly index: number;
}

/** Where the piles are, whatever they hold. */
export interface Geometry {
  readonly card: CardShape;
  readonly gap: number;
  /** The top left corner of each pile. */
  readonly slots: Readonly<Record<PileId, Point>>;
  /** From one fanned card of the waste to the next. */
  readonly wasteStep: Point;
  /** Where the columns' room ends, and a bubble stands. */
  readonly foot: number;
  /** No column goes below it: the foot, or the top of a bubble. */
  readonly floor: number;
  /** The steps of a column that has all the room it wants. */
  readonly fan: { readonly up: number; readonly down: number };
}

type Piles = Pick<Geometry, 'gap' | 'slots' | 'wasteStep' | 'foot'> & { readonly card: Size };

const COMPACT_BELOW = 80;
const ONE_PIP_BELOW = 40;
const TALKATIVE_SHARE = 0.88;
const WIDEST_CARD = 168;
const SMALLEST_CARD = 24;
/** The least that a covered card can be read from, with some to spare for rounding. */
export const LEAST_STRIP = 14.25;
/** Of a face-down card in a squeezed column, in card widths. */
export const TIGHTEST_DOWN = 0.045;
/** Two lines over a row of buttons. */
export const LEAST_BUBBLE = 106;
/** No card gets narrower than this for a bubble's sake. */
const FINGERTIP = 32;
const ROW_GAP = 20;
/** The stock's count hangs under it. */
const COUNT_OVERHANG = 10;
/** A card's least height, and the step of a waste fanned downwards, in card widths. */
const SQUAT = 1.4;
const STRIP_OF_WASTE = 0.46;
/** The height of a French tarot card, which an upright phone has room for. */
const TALL = 1.84;
/** In card widths: two cards, the gap between the rows, and the longest column at its ease. */
const HEIGHT_NEEDED = 10.6;
/** The height that ten pips need under the strip, in card widths. */
const BODY = 1.09;

/** What is left of a height by a bubble and the least strips of a run of nine. */
const leftByBubble = (height: number): number => height - LEAST_BUBBLE - 8 * LEAST_STRIP - 2;

/** The widest card with which a run of nine on six face-down cards can be read above a bubble. */
const widthBeside = (height: number, rows: number): number =>
  Math.max(FINGERTIP, leftByBubble(height) / (rows * SQUAT + 6 * TIGHTEST_DOWN));

/** Whole device pixels keep the cards sharp. */
function cardSize(width: number, aspect: number, pixelRatio: number): Size {
  const snap = (length: number): number => Math.floor(length * pixelRatio) / pixelRatio;
  const whole = Math.floor(clamp(width, SMALLEST_CARD, WIDEST_CARD));
  return { width: snap(whole), height: snap(Math.round(whole * aspect)) };
}

/** The design of a card of this size. `spread` is the step that a run has room for, in card widths. */
export function cardShape({ width, height }: Size, largePrint = false, spread = 0): CardShape {
  // In hundredths, or the deck would be painted again for each pixel of room.
  const between = (least: number, most: number): number => Math.floor(100 * clamp(spread, least, most)) / 100;
  const small = Math.ceil(width) < COMPACT_BELOW;
  const face = { width, height, compact: small || largePrint, onePip: largePrint || width < ONE_PIP_BELOW };
  if (small && largePrint) return { ...face, strip: between(0.6, 0.71), index: 0.6 };
  if (largePrint) return { ...face, strip: between(0.5, 0.62), index: 0.52 };
  if (small) return { ...face, strip: between(0.48, 0.49 + (height / width - SQUAT) / 3), index: 0.47 };
  const strip = between(0.35, Math.max(0.35, height / width - BODY));
  return { ...face, strip, index: strip * 0.857 };
}

const slotsOf = <Id extends PileId>(ids: readonly Id[], at: (index: number) => Point): Record<Id, Point> =>
  Object.fromEntries(ids.map((id, index) => [id, at(index)])) as Record<Id, Point>;

/** Stock, waste and foundations in a row, above the columns or under them. */
function stacked(
  { shape, area, pixelRatio, leftHanded, underThumb, largePrint, talkative }: Frame,
  height: number,
): Piles {
  const low = shape === 'portrait' && underThumb === true;
  const leastGap = area.width < 480 ? 3 : area.width / 72;
  const byWidth = Math.min((area.width - 8 * leastGap) / 7, widthBeside(area.height - ROW_GAP, 2));
  // The divisors are the height, in card widths, of the top row and a readable column of 19 cards.
  const large = Math.min(byWidth, height / 6.5);
  const width = large >= COMPACT_BELOW && !largePrint ? large : Math.min(large, height / 7.2);
  // The most that each of the two rows can take, with that run still readable.
  const tallest = (leftByBubble(area.height - ROW_GAP) - 6 * TIGHTEST_DOWN * width) / 2;
  const aspect =
    width >= COMPACT_BELOW
      ? clamp(0.7 + height / width / 10, 1.44, 1.54)
      : clamp(Math.min(SQUAT + (height / width - 7.6) / 10, tallest / width), SQUAT, TALL);
  const card = cardSize(width, aspect, pixelRatio);
  const gap = Math.floor(Math.min(card.width * 0.23, (area.width - 7 * card.width) / 8));
  const left = area.x + (area.width - 7 * card.width - 6 * gap) / 2;
  const columnX = (index: number): number => left + index * (card.width + gap);
  const bottom = area.y + area.height;
  // Height that no column needs sets the rows apart, and brings them nearer the thumb.
  const spare = Math.min((height - HEIGHT_NEEDED * card.width) / 5, tallest - card.height);
  const air = talkative ? 0 : Math.floor(clamp(spare, 0, card.width * 0.7));
  const top = area.y + air;
  const rowHeight = card.height + Math.max(ROW_GAP, Math.round(card.width * 0.24)) + (low ? 0 : air);
  // Under the columns, the stock is on the side of the hand.
  const mirrored = leftHanded !== low;
  const row = (index: number): Point => ({
    x: columnX(mirrored ? 6 - index : index),
    y: low ? bottom - card.height - COUNT_OVERHANG : top,
  });
  return {
    card,
    gap,
    foot: low ? bottom - rowHeight : bottom,
    wasteStep: { x: Math.min(card.width * 0.56, (card.width + gap) / 2) * (mirrored ? -1 : 1), y: 0 },
    slots: {
      stock: row(0),
      waste: row(1),
      ...slotsOf(FOUNDATION_IDS, (index) => row(mirrored ? 6 - index : 3 + index)),
      ...slotsOf(COLUMN_IDS, (index) => ({ x: columnX(index), y: low ? top : top + rowHeight })),
    },
  };
}

/** Stock and waste on one side, foundations on the other, and the whole height for the columns. */
function sideBySide({ area, pixelRatio, leftHanded }: Frame, height: number): Piles {
  // A bubble passes under the stock and a fanned waste.
  const byWaste = (area.height - LEAST_BUBBLE - ROW_GAP - 2) / (2 * SQUAT + 2 * STRIP_OF_WASTE);
  const width = Math.min(
    area.width / 10.1,
    height / 6.25,
    widthBeside(area.height, 1),
    Math.max(FINGERTIP, byWaste),
  );
  const card = cardSize(width, SQUAT, pixelRatio);
  const gap = Math.floor(clamp((area.width - 9 * card.width) / 14, 2, card.width * 0.18));
  const left = area.x + (area.width - 7 * card.width - 6 * gap) / 2;
  const sides = [left - card.width - 3 * gap, left + 7 * card.width + 9 * gap];
  const [stockX, homeX] = leftHanded ? sides.reverse() : sides;
  const homeStep = Math.min(card.height + gap, (area.height - card.height) / 3);
  return {
    card,
    gap,
    foot: area.y + area.height,
    wasteStep: { x: 0, y: card.width * STRIP_OF_WASTE },
    slots: {
      stock: { x: stockX, y: area.y },
      waste: { x: stockX, y: area.y + card.height + ROW_GAP },
      ...slotsOf(FOUNDATION_IDS, (index) => ({ x: homeX, y: area.y + index * homeStep })),
      ...slotsOf(COLUMN_IDS, (index) => ({ x: left + index * (card.width + gap), y: area.y })),
    },
  };
}

export function geometryOf(frame: Frame): Geometry {
  const height = frame.area.height * (frame.talkative ? TALKATIVE_SHARE : 1);
  const piles = (frame.shape === 'landscape' ? sideBySide : stacked)(frame, height);
  const { width } = piles.card;
  const room = piles.foot - piles.slots.t1.y - piles.card.height;
  const card = cardShape(piles.card, frame.largePrint, room / 10 / width);
  const up = card.strip * width;
  // Face-down cards spread as far as leaves a run of eight at its ease on six of them.
  const down = clamp((room - 7 * up) / 6, up * 0.4, up * (frame.talkative ? 0.4 : 0.85));
  return { ...piles, card, floor: piles.foot - frame.reserved, fan: { up, down } };
}
