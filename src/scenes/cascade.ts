import { type Card, clamp, DECK, KING, rankOf, suitOf, SUITS } from '../engine';
import type { Point } from '../view/rect';

/** In device pixels. */
export interface Arena {
  readonly width: number;
  /** Where a card's centre is when it hits the bottom of the screen. */
  readonly floor: number;
  readonly cardWidth: number;
  /** The most that a card turns as it bounces, in degrees. */
  readonly spin: number;
  /** The centre of each foundation. */
  readonly homes: readonly Point[];
  readonly wreath: Point & { readonly radius: number; readonly scale: number };
}

export interface CascadePose extends Point {
  readonly angle: number;
  readonly scale: number;
  readonly phase: 'waiting' | 'bouncing' | 'gathering';
}

const LAUNCH_GAP_MS = 62;
const BOUNCE_MS = 1500;
const GATHER_MS = 650;
const FALL_MS = 520;
const RESTITUTION = 0.72;
export const CASCADE_MS = DECK.length * LAUNCH_GAP_MS + BOUNCE_MS + GATHER_MS;

/** Kings leave first, as they lie on top. */
export const launchOrder = (card: Card): number => (KING - rankOf(card)) * 4 + suitOf(card);

/** When the card above it leaves their foundation. */
const uncoveredAt = (card: Card): number => (launchOrder(card) - SUITS.length) * LAUNCH_GAP_MS;

export const isBuried = (card: Card, clock: number): boolean => clock <= uncoveredAt(card);

/** How far a card is on its way into the wreath, from 0 to 1. */
export const gathered = (card: Card, clock: number): number =>
  clamp((clock - launchOrder(card) * LAUNCH_GAP_MS - BOUNCE_MS) / GATHER_MS, 0, 1);

/** The height of a ball dropped from 1, `time` being counted in first falls. */
export function bounceHeight(time: number): number {
  let speed = 1;
  let sinceTop = time;
  while (sinceTop > speed && speed > 0.1) {
    sinceTop -= speed * (1 + RESTITUTION);
    speed *= RESTITUTION;
  }
  return Math.max(0, speed ** 2 - sinceTop ** 2);
}

/** Folds a position back between two walls. */
function rebound(x: number, low: number, high: number): number {
  const span = high - low;
  return high - Math.abs((Math.abs(x - low) % (2 * span)) - span);
}

function bouncing(
  card: Card,
  time: number,
  { width, floor, cardWidth, homes, spin }: Arena,
): Point & { angle: number } {
  const home = homes[suitOf(card)];
  // The golden ratio spreads the throws evenly, with no two alike.
  const vigour = (launchOrder(card) * 0.618) % 1;
  const direction = launchOrder(card) % 3 === 2 ? 1 : -1;
  const travelled = direction * width * (0.25 + 0.5 * vigour) * (time / BOUNCE_MS);
  return {
    x: rebound(home.x + travelled, cardWidth / 2, width - cardWidth / 2),
    y: floor - (floor - home.y) * bounceHeight(time / FALL_MS),
    angle: direction * vigour * spin * (time / BOUNCE_MS),
  };
}

/** Where a card is at any moment: it leaves its foundation, bounces, then takes its place in a wreath. */
export function cascadePose(card: Card, clock: number, arena: Arena): CascadePose {
  const time = clock - launchOrder(card) * LAUNCH_GAP_MS;
  const thrown = bouncing(card, clamp(time, 0, BOUNCE_MS + GATHER_MS), arena);
  if (time < BOUNCE_MS) return { ...thrown, scale: 1, phase: time > 0 ? 'bouncing' : 'waiting' };
  const { x, y, radius, scale } = arena.wreath;
  const turn = (launchOrder(card) + 0.5) / DECK.length - 0.5;
  const progress = gathered(card, clock);
  const mix = (from: number, to: number): number => from + (to - from) * progress ** 2 * (3 - 2 * progress);
  return {
    x: mix(thrown.x, x + radius * Math.sin(turn * 2 * Math.PI)),
    y: mix(thrown.y, y - radius * Math.cos(turn * 2 * Math.PI)),
    angle: mix(thrown.angle, turn * 360),
    scale: mix(1, scale),
    phase: 'gathering',
  };
}
