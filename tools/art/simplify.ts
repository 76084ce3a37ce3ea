// Redraws a filled path with few lines and quadratic curves, on whole coordinates.
import svgpath from 'svgpath';

export type Point = readonly [x: number, y: number];

/** How far the new outline may stray from the old, in grid steps. */
const TOLERANCE = 1.25;
const SAMPLE_STEP = 0.8;
/** Specks and holes under this area, in square grid steps, cannot be seen. */
const LEAST_AREA = 8;

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const mix = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
const snap = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

function bezier(hull: Point[], t: number): Point {
  if (hull.length === 1) return hull[0];
  const inner = hull.slice(1).map((point, place) => mix(hull[place], point, t));
  return bezier(inner, t);
}

/** The path's closed contours, each as closely spaced points. */
export function contoursOf(path: string): Point[][] {
  const contours: Point[][] = [];
  const absolute = svgpath(path).abs().unshort().unarc();
  absolute.iterate(([command, ...values], _place, x, y) => {
    if (command === 'M') return void contours.push([[values[0]!, values[1]!]]);
    const contour = contours[contours.length - 1];
    const hull: Point[] = [[x, y]];
    if (command === 'H') hull.push([values[0]!, y]);
    else if (command === 'V') hull.push([x, values[0]!]);
    else for (let at = 0; at < values.length; at += 2) hull.push([values[at], values[at + 1]]);
    const length = hull.slice(1).reduce((sum, point, place) => sum + distance(hull[place], point), 0);
    const steps = Math.ceil(length / SAMPLE_STEP);
    for (let step = 1; step <= steps; step++) contour.push(bezier(hull, step / steps));
  });
  return contours;
}

function area(contour: Point[]): number {
  const twice = contour.reduce((sum, [x, y], place) => {
    const [nextX, nextY] = contour[(place + 1) % contour.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** One Gauss-Newton step from `t` towards the place on the curve that is nearest to `point`. */
function slide([from, control, to]: Point[], t: number, point: Point): number {
  const [before, after] = [mix(from, control, t), mix(control, to, t)];
  const [x, y] = mix(before, after, t);
  const [dx, dy] = [2 * (after[0] - before[0]), 2 * (after[1] - before[1])];
  const step = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy || 1);
  return Math.min(1, Math.max(0, t + step));
}

/** The least-squares control point, when each point is met at its time. */
function bestControl(points: Point[], times: number[], from: Point, to: Point): Point {
  let [x, y, total] = [0, 0, 0];
  times.forEach((t, place) => {
    const weight = 2 * t * (1 - t);
    x += weight * (points[place][0] - (1 - t) ** 2 * from[0] - t * t * to[0]);
    y += weight * (points[place][1] - (1 - t) ** 2 * from[1] - t * t * to[1]);
    total += weight * weight;
  });
  return [x / total, y / total];
}

/** The hull of a line, or else of a curve, that follows the points closely enough, if there is one. */
function fit(points: Point[]): Point[] | undefined {
  const [from, to] = [snap(points[0]), snap(points[points.length - 1])];
  let length = 0;
  let times = points.map((point, place) => (length += distance(points[Math.max(0, place - 1)], point)));
  times = times.map((along) => along / length);
  const follows = (hull: Point[]): boolean =>
    points.every((point, at) => distance(bezier(hull, slide(hull, times[at], point)), point) <= TOLERANCE);

  if (points.length === 2 || follows([from, mix(from, to, 0.5), to])) return [from, to];
  for (let round = 0; round < 4; round++) {
    const hull = [from, snap(bestControl(points, times, from, to)), to];
    if (follows(hull)) return hull;
    times = times.map((t, place) => slide(hull, t, points[place]));
  }
  return undefined;
}

/** Of the pieces that start at `start`, the one that covers the most points for each number written. */
function bestPiece(contour: Point[], start: number): { hull: Point[]; end: number } {
  let best = { hull: [] as Point[], end: start, worth: 0 };
  for (let end = start + 1, misses = 0; end < contour.length && misses < 8; end++) {
    const hull = fit(contour.slice(start, end + 1));
    misses = hull ? 0 : misses + 1;
    const worth = hull ? (end - start) / hull.length : 0;
    if (hull && worth > best.worth) best = { hull, end, worth };
  }
  return best;
}

/** Relative path data. Contours are left open, since filling closes them. */
export function simplified(contours: Point[][]): string {
  let path = '';
  for (const contour of contours.filter((points) => area(points) >= LEAST_AREA)) {
    path += `M${snap(contour[0]).join(' ')}`;
    for (let start = 0; start < contour.length - 1;) {
      const { hull, end } = bestPiece(contour, start);
      const closing = hull.length === 2 && distance(hull[1], snap(contour[0])) === 0;
      if (!closing || end < contour.length - 1) {
        path += (hull.length === 2 ? 'L' : 'Q') + hull.slice(1).flat().join(' ');
      }
      start = end;
    }
  }
  return svgpath(path).rel().toString();
}
