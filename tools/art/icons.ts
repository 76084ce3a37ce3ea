// Writes public/icons/: two fanned cards on the felt. Needs `chromium` and ImageMagick's `convert` on the PATH.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import type { Suit } from '../../src/engine';
import { SUIT_PATHS, suitColour } from '../../src/view/suits';

const FOLDER = 'public/icons';
/** `zoom` scales the cards. A maskable icon keeps them within the central circle, 80 % across. */
const PICTURES = [
  { name: 'icon-192', side: 192, corner: 22, zoom: 1 },
  { name: 'icon-512', side: 512, corner: 22, zoom: 1 },
  { name: 'maskable-512', side: 512, corner: 0, zoom: 0.8 },
  { name: 'apple-touch-icon', side: 180, corner: 0, zoom: 0.98 },
];

function card(suit: Suit, place: string, paper: string): string {
  return (
    `<g transform="${place}">` +
    `<rect x="-23.2" y="-30" width="45.4" height="63" rx="6" fill="#02140c" opacity=".25"/>` +
    `<rect x="-22" y="-31" width="44" height="62" rx="5" fill="${paper}"/>` +
    `<rect x="-18.5" y="-27.5" width="37" height="55" rx="2.5" fill="none" stroke="#c9a557" stroke-width=".9"/>` +
    `<path transform="scale(.3) translate(-50 -50)" fill="${suitColour(suit, false)}" d="${SUIT_PATHS[suit]}"/></g>`
  );
}

function icon(corner: number, zoom: number): string {
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">' +
    `<rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="#16694a"/>` +
    `<g transform="scale(${zoom})">` +
    card(3, 'translate(-15.5 -2) rotate(-13) scale(.95)', '#f3e8cf') +
    card(2, 'translate(16 2) rotate(10) scale(.95)', '#fffdf7') +
    '</g></svg>\n'
  );
}

writeFileSync(`${FOLDER}/icon.svg`, icon(22, 1.06));
const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
for (const { name, side, corner, zoom } of PICTURES) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(`<body style="margin:0;display:grid">${icon(corner, zoom)}`);
  const input = await page.screenshot({ omitBackground: true });
  execFileSync(
    'convert',
    ['-', '-strip', '+dither', '-colors', '255', '-quality', '90', `${FOLDER}/${name}.png`],
    { input },
  );
}
await browser.close();
