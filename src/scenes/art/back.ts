import { BACK_COLOURS, type Back } from '../../view/appearance';
import { circle, hairline, newPaper, outline, strokeOutline, type CardSize, type Pen } from './card';

interface Ornament {
  /** SVG path data, stroked in each tile of 20 × 20 around (0, 0). */
  lattice: string;
  /** Filled in each tile. */
  studs: string;
  /** Filled `turns` times around the centre of a medallion of radius 100. */
  petal: string;
  turns: number;
}

const ORNAMENTS: Record<Back, Ornament> = {
  // Interlaced circles and a compass rose.
  navy: {
    lattice:
      'M-10 0A10 10 0 0 0 0-10A10 10 0 0 0 10 0A10 10 0 0 0 0 10A10 10 0 0 0-10 0A10 10 0 0 1 10 0A10 10 0 0 1-10 0',
    studs: 'M0-2.4L1.6 0L0 2.4L-1.6 0Z',
    petal: 'M0-16Q22-38 0-76Q-22-38 0-16ZM14-14Q38-18 45-45Q18-38 14-14Z',
    turns: 4,
  },
  // A trellis and a marguerite.
  crimson: {
    lattice: 'M-10-10L10 10M10-10L-10 10',
    studs:
      'M10-4Q10.6-.6 13 0Q10.6 .6 10 4Q9.4 .6 7 0Q9.4-.6 10-4ZM0 6Q.6 9.4 3 10Q.6 10.6 0 14Q-.6 10.6-3 10Q-.6 9.4 0 6Z',
    petal: 'M0-17C8-36 19-64 0-73C-19-64-8-36 0-17Z',
    turns: 12,
  },
  // Scales and a whirl of leaves.
  forest: {
    lattice: 'M-10 0A10 10 0 0 1 10 0M0 10A10 10 0 0 1 20 10',
    studs: 'M0-6.5Q2.8-3 0 1Q-2.8-3 0-6.5ZM10 3.5Q12.8 7 10 11Q7.2 7 10 3.5Z',
    petal: 'M0-16C-16-38-6-64 22-70C13-54 20-32 0-16Z',
    turns: 8,
  },
  // Ogees and a star.
  plum: {
    lattice: 'M0-10C0-4 10-6 10 0S0 4 0 10C0 4-10 6-10 0S0-4 0-10',
    studs: 'M0-2.6L2 0L0 2.6L-2 0ZM10 8.5L11.5 10L10 11.5L8.5 10Z',
    petal: 'M0-17L13-39L0-76L-13-39ZM28-57L33-57L33-50L25-50Z',
    turns: 6,
  },
};

function paintLattice(pen: Pen, size: CardSize, { lattice, studs }: Ornament): void {
  const tile = size.width / (size.compact ? 4.5 : 5.5);
  const reach = Math.ceil(size.height / tile / 2);
  const [lines, dots] = [new Path2D(), new Path2D()];
  const [line, dot] = [new Path2D(lattice), new Path2D(studs)];
  for (let row = -reach; row <= reach; row++) {
    for (let column = -3; column <= 3; column++) {
      const [e, f] = [size.width / 2 + column * tile, size.height / 2 + row * tile];
      const place = { a: tile / 20, d: tile / 20, e, f };
      lines.addPath(line, place);
      dots.addPath(dot, place);
    }
  }
  pen.lineWidth = Math.max(0.6, size.width / 150);
  pen.globalAlpha = 0.4;
  pen.stroke(lines);
  pen.globalAlpha = 0.7;
  pen.fill(dots);
}

function paintMedallion(pen: Pen, size: CardSize, back: Back): void {
  const { dark, ink } = BACK_COLOURS[back];
  const { petal, turns } = ORNAMENTS[back];
  pen.translate(size.width / 2, size.height / 2);
  pen.scale(0.0028 * size.width, 0.0028 * size.width);
  pen.fillStyle = dark;
  pen.fill(circle(0, 0, 108));
  pen.strokeStyle = pen.fillStyle = ink;
  pen.lineWidth = 5;
  pen.stroke(circle(0, 0, 98));
  pen.lineWidth = 2;
  pen.stroke(circle(0, 0, 87));
  pen.fill(circle(0, 0, 9));
  for (let turn = 0; turn < turns; turn++) {
    pen.fill(new Path2D(petal));
    pen.rotate((2 * Math.PI) / turns);
  }
}

export function paintBack(size: CardSize, back: Back): HTMLCanvasElement {
  const { width, height } = size;
  const { light, dark, ink } = BACK_COLOURS[back];
  const pen = newPaper(size);
  // A narrow border leaves colour to see in the thin strip of a fanned card.
  const border = Math.max(2, Math.round(0.04 * width));
  const frame = border + Math.round(0.04 * width);

  const ground = pen.createRadialGradient(width / 2, height / 2, 0, width / 2, height / 2, 0.75 * height);
  ground.addColorStop(0.2, light);
  ground.addColorStop(1, dark);
  pen.fillStyle = ground;
  pen.fill(outline(size, border));
  strokeOutline(pen, size, frame, hairline(size), ink);

  pen.save();
  pen.clip(outline(size, frame));
  pen.fillStyle = ink;
  paintLattice(pen, size, ORNAMENTS[back]);
  pen.restore();
  paintMedallion(pen, size, back);
  return pen.canvas;
}
