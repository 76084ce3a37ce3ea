import type { Back } from '../../view/appearance';
import { copies, type Engraver, lozenge, oval, tiled, times, turned } from './engraver';

type Design = (tools: Engraver, colours: { light: string; dark: string }) => void;

const SPARK = 'M0-4Q.6-.6 4 0Q.6 .6 0 4Q-.6 .6-4 0Q-.6-.6 0-4';
const LEAF = 'M0 0Q5-6 0-14Q-5-6 0 0';
const FLEUR_DE_LIS =
  'M0-19C7-12 6-5 2 3H-2C-6-5-7-12 0-19M3.5 3C5-7 12-11 16-6C19-1 15 5 10 3C14 0 10-4 7 0L6 3M-3.5 3C-5-7-12-11-16-6C-19-1-15 5-10 3C-14 0-10-4-7 0L-6 3M-7 4H7V6.5H-7M-2 7.5H2C4 11 3 14 0 18C-3 14-4 11-2 7.5M3 7.5H6Q7 11 11 10C9 15 4 13 3 7.5M-3 7.5H-6Q-7 11-11 10C-9 15-4 13-3 7.5';

export const DESIGNS: Record<Back, Design> = {
  // Interlaced circles and a compass rose.
  navy({ fill, stroke }, { dark }) {
    stroke(tiled(oval(10), 20, 10, 10), 0.7, 0.45);
    fill(tiled(lozenge(1.6, 2.4), 20, 20), 0.7);
    fill(oval(30), 1, dark);
    stroke(oval(27.5), 1.4);
    stroke(oval(24.4), 0.6);
    fill(turned('M0-16Q22-38 0-76Q-22-38 0-16ZM14-14Q38-18 45-45Q18-38 14-14Z', 4, 0.28));
    fill(oval(2.5));
  },
  // The plaid of French café cards, and a marguerite.
  crimson({ fill, stroke }, { dark }) {
    for (const slant of ['M-90-90L90 90', 'M90-90L-90 90']) {
      const bands = (offset: number): Path2D =>
        copies(
          slant,
          times(13, (index) => [28 * (index - 6) + offset, 0]),
        );
      stroke(bands(0), 9, 0.55, dark);
      stroke(bands(14), 0.9, 0.75);
    }
    fill(lozenge(31, 42), 1, dark);
    stroke(lozenge(28, 38), 1.4);
    fill(turned('M0-17C8-36 19-64 0-73C-19-64-8-36 0-17Z', 12, 0.25));
    fill(oval(2.5));
  },
  // A fern frond, from edge to edge.
  forest({ fill, stroke }) {
    const pair = (index: number): Path2D =>
      copies(
        'M0 0Q2.2-6 0-14Q-1.4-6 0 0',
        [-1, 1].map((side) => [0, -5 - index * 7.5, 2.8 - index * 0.28, side * (76 - index * 5)]),
      );
    fill(tiled(oval(0.8), 8, 4, 4), 0.3);
    for (let index = 0; index < 8; index++) fill(turned(pair(index), 2), 0.9);
    stroke('M0-64V64', 1);
    fill(lozenge(7, 5));
  },
  // Striped silk and a cameo.
  plum({ fill, stroke }, { dark }) {
    stroke(tiled('M0-90V90', 17, 180), 7, 0.7, dark);
    stroke(tiled('M-4.5-90V90M4.5-90V90', 17, 180), 0.7, 0.7);
    fill(oval(27, 38), 1, dark);
    stroke(oval(25.5, 36.5), 1.6);
    fill(oval(21.5, 32.5));
    fill(turned('M0-17L13-39L0-76L-13-39Z', 6, 0.25), 1, dark);
    fill(
      copies(SPARK, [
        [0, -25.5],
        [0, 25.5],
      ]),
      1,
      dark,
    );
  },
  sunburst({ fill, stroke }, { dark }) {
    fill(turned('M0 0L-4.5-100H4.5Z', 32), 0.85);
    fill(oval(25), 1, dark);
    stroke(oval(22), 1.4);
    fill(turned('M-2.6-12L0-20 2.6-12Z', 16));
    fill(oval(10.5));
  },
  // The caning of a bistro chair.
  lattice({ stroke }, { dark }) {
    for (const strands of ['M-9-2H9M-9 2H9', 'M-2-9V9M2-9V9', 'M-9 0L0-9 9 0 0 9Z']) {
      stroke(tiled(strands, 18, 18), 3.4, 0.8, dark);
      stroke(tiled(strands, 18, 18), 2.2);
    }
  },
  fleur({ fill }) {
    fill(tiled(FLEUR_DE_LIS, 42, 26, 21, 0.72));
  },
  peacock({ fill, stroke }, { light, dark }) {
    // Row by row, each over the one above.
    for (let row = -6; row <= 6; row++) {
      const across = (figure: string): Path2D =>
        copies(
          figure,
          times(5, (index) => [(index - 2) * 28 + (row % 2) * 14, row * 16]),
        );
      fill(across(oval(14, 17)), 1, row % 2 ? light : '#16a085');
      stroke(across(oval(14, 17)), 0.9);
      fill(across(oval(6.5, 7.5, -5)));
      fill(across(oval(5, 5.6, -4.2)), 1, '#2f7fd6');
      fill(across(oval(2.8, 3.2, -3.4)), 1, dark);
    }
  },
  stars({ fill, stroke }) {
    // The golden angle scatters them evenly.
    const scattered = times(64, (index) => {
      const [reach, angle] = [Math.sqrt(1000 + index * 105), index * 2.4];
      return [reach * Math.cos(angle), reach * Math.sin(angle), index % 3 ? 0.5 : 1.3] as const;
    });
    fill(copies(SPARK, scattered), 0.9);
    stroke(oval(26), 0.6, 0.6);
    fill('M6-19A20 20 0 1 0 18 9A16 16 0 0 1 6-19');
    fill(copies(SPARK, [[9, -4, 1.5]]));
  },
  // A wreath in white on blue, as on jasperware.
  laurel({ fill, stroke }) {
    const sprig = (side: number): Path2D =>
      copies(LEAF, [
        [0, 27, 0.85, side * 42],
        [0, 27, 0.75, side * 108],
      ]);
    for (const side of [1, -1])
      fill(
        copies(
          sprig(side),
          times(8, (index) => [0, 0, 1, -side * (6 + index * 20)]),
        ),
      );
    stroke('M-12-24A27 27 0 1 0 12-24', 0.8);
    fill(copies(FLEUR_DE_LIS, [[0, 0, 0.7]]));
    fill(
      turned(
        copies(
          LEAF,
          times(5, (index) => [0, -45, 1.2 - 0.15 * Math.abs(index - 2), (index - 2) * 36]),
        ),
        2,
      ),
      0.9,
    );
  },
};
