// The tools that backs are drawn with. A card is 100 units wide, around (0, 0).
import type { Pen } from './card';

/** SVG path data, or a path. */
type Figure = string | Path2D;

export interface Engraver {
  readonly fill: (figure: Figure, alpha?: number, colour?: string) => void;
  readonly stroke: (figure: Figure, width: number, alpha?: number, colour?: string) => void;
}

export function engraver(pen: Pen, ink: string): Engraver {
  const dip = (alpha = 1, colour = ink): void => {
    pen.globalAlpha = alpha;
    pen.fillStyle = pen.strokeStyle = colour;
  };
  return {
    fill(figure, alpha, colour) {
      dip(alpha, colour);
      pen.fill(new Path2D(figure));
    },
    stroke(figure, width, alpha, colour) {
      dip(alpha, colour);
      pen.lineWidth = width;
      pen.stroke(new Path2D(figure));
    },
  };
}

/** Where a copy goes, its scale, and its turn in degrees. */
type Place = readonly [x: number, y: number, scale?: number, degrees?: number];

export function copies(figure: Figure, places: readonly Place[]): Path2D {
  const [one, all] = [new Path2D(figure), new Path2D()];
  for (const [x, y, scale = 1, degrees = 0] of places)
    all.addPath(one, new DOMMatrix().translate(x, y).rotate(degrees).scale(scale));
  return all;
}

export const times = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index));

/** Copies all round the centre. */
export const turned = (figure: Figure, count: number, scale = 1): Path2D =>
  copies(
    figure,
    times(count, (index): Place => [0, 0, scale, (360 * index) / count]),
  );

/** Copies all over the card. Every other row moves over by `shift`. */
export function tiled(figure: Figure, across: number, down: number, shift = 0, scale = 1): Path2D {
  const [columns, rows] = [Math.ceil(50 / across), Math.ceil(85 / down)];
  const row = (index: number): Place[] =>
    times(2 * columns + 1, (column) => [
      (column - columns) * across + (index % 2) * shift,
      index * down,
      scale,
    ]);
  return copies(figure, times(2 * rows + 1, (index) => row(index - rows)).flat());
}

export const oval = (across: number, down = across, y = 0): string =>
  `M${-across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

export const lozenge = (across: number, down: number): string =>
  `M0 ${-down}L${across} 0 0 ${down} ${-across} 0Z`;
