import { centreOf, gapBetween, type Point, type Rect } from './rect';

/** A cubic curve. */
export type Curve = readonly [from: Point, leaving: Point, arriving: Point, to: Point];

const CLEARANCE = 10;
const SHORTEST = 32;

/** Where the line from a rectangle's centre towards a point leaves it. */
function exit(rect: Rect, towards: Point, clearance: number): Point {
  const centre = centreOf(rect);
  const [dx, dy] = [towards.x - centre.x, towards.y - centre.y];
  const share = Math.min(
    (rect.width / 2 + clearance) / Math.abs(dx),
    (rect.height / 2 + clearance) / Math.abs(dy),
  );
  return { x: centre.x + dx * share, y: centre.y + dy * share };
}

function swingUnder(from: Rect, to: Rect, floor: number): Curve {
  const [start, end] = [from, to].map((rect) => ({
    x: centreOf(rect).x,
    y: rect.y + rect.height + CLEARANCE,
  }));
  const lowest = Math.max(start.y, end.y);
  const low = Math.min(floor, lowest + from.width * 1.1);
  const lean = (end.x - start.x) * 0.1;
  return [start, { x: start.x + lean, y: low }, { x: end.x - lean, y: low }, end];
}

/** The way from one card to another: under both when they are side by side and the felt there is bare. */
export function arrowBetween(from: Rect, to: Rect, sideBySide: boolean, floor: number): Curve {
  const room = floor - Math.max(from.y + from.height, to.y + to.height);
  if (sideBySide && room >= SHORTEST) return swingUnder(from, to, floor);
  // Between close neighbours the arrow starts on the cards, to have some length.
  const clearance = Math.min(CLEARANCE, (gapBetween(from, to) - SHORTEST) / 2);
  const [start, end] = [exit(from, centreOf(to), clearance), exit(to, centreOf(from), clearance)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const bow = (share: number): Point => ({
    x: start.x + dx * share - dy * 0.12,
    y: start.y + dy * share + dx * 0.12,
  });
  return [start, bow(0.3), bow(0.7), end];
}
