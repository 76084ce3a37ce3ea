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

/** From the bottom (1) or the top (-1) of one card to that of another, no further than `limit`. */
function swing(from: Rect, to: Rect, side: 1 | -1, limit: number): Curve {
  const edge = (rect: Rect): number => (side > 0 ? rect.y + rect.height + CLEARANCE : rect.y);
  const [start, end] = [from, to].map((rect) => ({ x: centreOf(rect).x, y: edge(rect) }));
  const y = side * Math.min(side * limit, Math.max(side * start.y, side * end.y) + from.width * 1.1);
  const lean = (end.x - start.x) * 0.1;
  return [start, { x: start.x + lean, y }, { x: end.x - lean, y }, end];
}

/**
 * The way from a card, or a run, to its place. Between piles that are side by side it swings under them, where
 * the felt is bare; but over them from a run, which is taken by its head, or where there is no room under.
 */
export function arrowBetween(from: Rect, to: Rect, sideBySide: boolean, floor: number): Curve {
  const room = floor - Math.max(from.y + from.height, to.y + to.height);
  const isRun = from.height > to.height + 1;
  if (sideBySide && !isRun && room >= SHORTEST) return swing(from, to, 1, floor);
  if (sideBySide && Math.min(from.y, to.y) >= SHORTEST) return swing(from, to, -1, 0);
  return across({ ...from, height: to.height }, to);
}

function across(from: Rect, to: Rect): Curve {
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
