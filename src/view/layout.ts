import {
  type Card,
  clamp,
  type Column,
  isColumn,
  PILE_IDS,
  type PileId,
  pileOf,
  type Position,
} from '../engine';
import { type Geometry, LEAST_BUBBLE, LEAST_STRIP, TIGHTEST_DOWN } from './geometry';
import { around, type Point, type Rect } from './rect';

/** Where a card belongs, in CSS pixels. */
export interface Spot extends Rect {
  readonly card: Card;
  readonly pile: PileId;
  readonly faceUp: boolean;
  /** From 0, at the bottom of the pile. */
  readonly depth: number;
  /** The part that the next card leaves in sight; none if it lies right on top. */
  readonly visible?: Rect;
}

interface PileLayout {
  /** Around the slot and all the cards. */
  readonly box: Rect;
  readonly spots: readonly Spot[];
  /** The top card, or the empty slot. */
  readonly top: Rect;
}

export interface Layout {
  readonly piles: Readonly<Record<PileId, PileLayout>>;
  /** By card. */
  readonly spots: readonly Spot[];
}

const CARDS_PER_STOCK_LAYER = 8;

/** Face-down cards give way first: they have nothing to show. */
function columnOffsets({ down, up }: Column, room: number, { fan, card }: Geometry): Point[] {
  const upSteps = Math.max(0, up.length - 1);
  const tightest = Math.min(card.width * TIGHTEST_DOWN, room / (down.length + upSteps));
  const downStep = down.length > 0 ? clamp((room - upSteps * fan.up) / down.length, tightest, fan.down) : 0;
  const upStep = upSteps > 0 ? Math.min(fan.up, (room - down.length * downStep) / upSteps) : 0;
  return [
    ...down.map((_, index) => ({ x: 0, y: index * downStep })),
    ...up.map((_, index) => ({ x: 0, y: down.length * downStep + index * upStep })),
  ];
}

function wasteOffsets({ waste, draw }: Position, step: Point): Point[] {
  const fanned = Math.min(draw, waste.length);
  return waste.map((_, index) => {
    const place = Math.max(0, index - (waste.length - fanned));
    // A fan that opens leftwards still has each card to the right of the last, or the indices would be hidden.
    return { x: (step.x < 0 ? fanned - 1 - place : place) * step.x, y: place * step.y };
  });
}

function offsetsOf(position: Position, pile: PileId, geometry: Geometry): Point[] {
  const cards = pileOf(position, pile);
  if (isColumn(pile)) {
    const room = geometry.floor - geometry.slots[pile].y - geometry.card.height;
    return columnOffsets(cards, Math.max(room, geometry.card.height / 2), geometry);
  }
  if (pile === 'waste') return wasteOffsets(position, geometry.wasteStep);
  const layer = geometry.card.width * 0.025;
  return [
    ...cards.down.map((_, index) => ({ x: 0, y: -Math.floor(index / CARDS_PER_STOCK_LAYER) * layer })),
    ...cards.up.map(() => ({ x: 0, y: 0 })),
  ];
}

function visiblePart(rect: Rect, next: Rect | undefined): Rect | undefined {
  if (!next) return rect;
  if (next.y > rect.y) return { ...rect, height: next.y - rect.y };
  return next.x > rect.x ? { ...rect, width: next.x - rect.x } : undefined;
}

function layOutPile(position: Position, pile: PileId, geometry: Geometry): PileLayout {
  const { down, up } = pileOf(position, pile);
  const slot = { ...geometry.slots[pile], width: geometry.card.width, height: geometry.card.height };
  const rects = offsetsOf(position, pile, geometry).map(({ x, y }) => ({
    ...slot,
    x: slot.x + x,
    y: slot.y + y,
  }));
  const spots = [...down, ...up].map((card, depth) => ({
    ...rects[depth],
    card,
    pile,
    depth,
    faceUp: depth >= down.length,
    visible: visiblePart(rects[depth], rects.at(depth + 1)),
  }));
  return { box: around([slot, ...rects]), spots, top: rects.at(-1) ?? slot };
}

/** Where each card belongs: the one answer for the sprites, the DOM twin and the marks. */
export function layoutOf(position: Position, geometry: Geometry): Layout {
  const piles = PILE_IDS.map((pile) => [pile, layOutPile(position, pile, geometry)] as const);
  return {
    piles: Object.fromEntries(piles) as Record<PileId, PileLayout>,
    spots: piles.flatMap(([, { spots }]) => spots).sort((a, b) => a.card - b.card),
  };
}

/** The height that a bubble may take, with every face-up card still readable. Past that, its words scroll. */
export function roomForBubble({ columns, draw }: Position, geometry: Geometry): number {
  const { card, slots, foot, wasteStep } = geometry;
  const strip = Math.max(LEAST_STRIP, card.width * Math.max(0.24, card.index * 0.68));
  const lengths = columns.map(
    ({ down, up }) => down.length * card.width * TIGHTEST_DOWN + Math.max(0, up.length - 1) * strip,
  );
  // On a phone on its side, the bubble also passes under the waste.
  const waste = wasteStep.y > 0 ? slots.waste.y + (draw - 1) * wasteStep.y : 0;
  const lowest = Math.max(waste, slots.t1.y + Math.max(card.height, ...lengths));
  return Math.max(LEAST_BUBBLE, Math.floor(foot - lowest - card.height));
}
