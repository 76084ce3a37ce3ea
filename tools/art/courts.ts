// Writes assets/courts.svg: the twelve figures of SVG-cards, cropped, recoloured and simplified.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { optimize, type XastElement } from 'svgo';
import svgpath from 'svgpath';
import { CELL, SHEET } from '../../src/scenes/art/sheet';
import { contoursOf, simplified, type Point } from './simplify';

const SOURCE = 'node_modules/svg-cards';
const RANKS = ['jack', 'queen', 'king'];
const SUITS = ['club', 'diamond', 'heart', 'spade'];
const NOTICE =
  'Court figures from SVG-cards 4.0.2, (C) 2005 David Bellot, (C) 2016, 2017 Huub de Beer. ' +
  'GNU LGPL 2.1, without any warranty. Modified for Réussite: see licences/NOTICE.txt.';

const INK = '#1d1f27';
const COLOURS: Record<string, string> = { '#E61408': '#c8302f', '#F8C20F': '#e9b949', '#1C1585': '#2c4f8f' };
/** Grid steps in one unit of the drawing. A step is under half a pixel on a card 320 pixels wide. */
const GRID = 5;
/** In units of the drawing: the card's vertical axis, and the room left above a figure. */
const AXIS = 85.1;
const HEADROOM = 4;

const elements = new Map<string, XastElement>();
optimize(readFileSync(`${SOURCE}/svg-cards.svg`, 'utf8'), {
  plugins: [
    { name: 'convertShapeToPath' },
    {
      name: 'index',
      fn: () => ({ element: { enter: (node) => void elements.set(node.attributes.id, node) } }),
    },
  ],
});

const childrenOf = (node: XastElement): XastElement[] =>
  node.children.filter((child) => child.type === 'element');
const leavesOf = (node: XastElement): XastElement[] =>
  node.name === 'g' ? childrenOf(node).flatMap(leavesOf) : [node];

function moved(point: Point, transform: string): Point {
  const path = svgpath(`M${point.join(' ')}`).transform(transform);
  return contoursOf(path.toString())[0][0];
}

/** The half figure's painted shapes, from the bottom one up. */
function shapesOf(half: XastElement, transform: string): { fill: string; contours: Point[][] }[] {
  return leavesOf(half)
    .filter(({ attributes }) => !attributes.style?.includes('none'))
    .map(({ attributes: { d, style } }) => ({
      fill: COLOURS[/#\w+/.exec(style ?? '')?.[0] ?? ''] ?? INK,
      contours: contoursOf(svgpath(d).transform(transform).toString()),
    }));
}

/** The beaded sash that hides the join of the two halves: each row of beads is one dashed line. */
function sashOf(sash: XastElement, transform: string): string {
  const [band, ...beads] = childrenOf(sash);
  const place = `${transform} ${sash.attributes.transform}`;
  const [first, last] = [beads[0], beads[beads.length - 1]].map(({ attributes: { cx, cy } }) =>
    moved([Number(cx), Number(cy)], place).map(Math.round),
  );
  const gap = Math.hypot(last[0] - first[0], last[1] - first[1]) / (beads.length / 2 - 1);
  const row = `d="M${first.join(' ')} ${last.join(' ')}"`;
  const bandPath = svgpath(band.attributes.d).transform(place).round(0).toString();
  return (
    `<g stroke="${INK}"><path stroke-width="${7.25 * GRID}" d="${bandPath}"/>` +
    `<g stroke-linecap="round" stroke-dasharray="0 ${(gap - 0.06).toFixed(2)}">` +
    `<path stroke="#fff" stroke-width="${4.4 * GRID}" ${row}/><path stroke-width="${1.4 * GRID}" ${row}/></g></g>`
  );
}

function cellOf(column: number, row: number): string {
  const id = `${SUITS[column]}_${RANKS[row]}`;
  const court = elements.get(id)!;
  const parts = childrenOf(court);
  const onGrid = `scale(${GRID}) ${court.attributes.transform}`;
  const [upright, reversed] = parts.slice(-2).map((use) => `${onGrid} ${use.attributes.transform}`);
  const half = elements.get(parts[parts.length - 1].attributes['xlink:href'].slice(1))!;
  const shapes = shapesOf(half, upright);

  const ink = shapes[shapes.length - 1].contours.flat();
  const sample = contoursOf(leavesOf(half)[0].attributes.d)[0][0];
  const centre = [0, 1].map((axis) => (moved(sample, upright)[axis] + moved(sample, reversed)[axis]) / 2);
  const top = ink.reduce((least, [, y]) => Math.min(least, y, 2 * centre[1] - y), Infinity);

  const [width, height] = [CELL.width * GRID, CELL.height * GRID];
  const view = [AXIS * GRID - width / 2, top - HEADROOM * GRID, width, height].map(Math.round);
  const paths = shapes
    .map(({ fill, contours }) => ({ fill, d: simplified(contours) }))
    .filter(({ d }) => d !== '')
    .map(({ fill, d }) => `<path fill="${fill}" d="${d}"/>`);
  return (
    `<svg x="${column * width}" y="${row * height}" width="${width}" height="${height}" viewBox="${view.join(' ')}">` +
    `${sashOf(parts[4], onGrid)}<g id="${id}">${paths.join('')}</g>` +
    `<use href="#${id}" transform="rotate(180 ${centre.map((value) => value.toFixed(1)).join(' ')})"/></svg>`
  );
}

const [width, height] = [CELL.width * SHEET.columns, CELL.height * SHEET.rows];
const cells = RANKS.flatMap((_rank, row) => SUITS.map((_suit, column) => cellOf(column, row)));
const sheet =
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
  `viewBox="0 0 ${width * GRID} ${height * GRID}" preserveAspectRatio="none">\n` +
  `<!-- ${NOTICE} -->\n${cells.join('\n')}\n</svg>\n`;
writeFileSync('assets/courts.svg', sheet);
copyFileSync(`${SOURCE}/LICENSE`, 'assets/licences/courts.txt');
console.log(`courts.svg: ${sheet.length} bytes, ${brotliCompressSync(sheet).length} with brotli`);
