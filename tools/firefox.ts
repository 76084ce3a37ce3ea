// Wins one game in Firefox with the mouse, and leaves screenshots to look at: `npm run firefox [folder]`.
// It needs a build, and a Firefox on the path or named by FIREFOX.
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { launch, type Page } from 'puppeteer-core';
import { formatCard, type Move, targetPile } from '../src/engine';
import { serveSite } from '../tests/browser/support/site';
import { fixtureRows, moves } from '../tests/helpers';

const PATIENCE = { timeout: 120_000 };

function findFirefox(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['firefox', 'firefox-esr'].map((name) => join(folder, name)));
  const found = process.env.FIREFOX ?? onPath.find(existsSync);
  if (!found) throw new Error('Firefox is not on the path: set FIREFOX to its program.');
  return found;
}

async function pointAt(page: Page, selector: string): Promise<void> {
  const { x, y } = await page.$eval(selector, (element) => {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  await page.mouse.move(x, y);
}

async function play(page: Page, move: Move): Promise<void> {
  await pointAt(page, move.type === 'draw' ? '[data-pile=stock]' : `[data-card="${formatCard(move.card)}"]`);
  await page.mouse.down();
  if (move.type === 'card') await pointAt(page, `[data-pile=${targetPile(move)}]`);
  await page.mouse.up();
}

async function visit(page: Page, url: string, folder: string): Promise<void> {
  const shoot = async (name: string, ready: string): Promise<void> => {
    await page.waitForSelector(`html[data-idle]${ready}`, PATIENCE);
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    await page.screenshot({ path: `${join(folder, name)}.png` });
  };
  const [game] = fixtureRows('games.tsv');
  await page.goto(url, PATIENCE);
  await shoot('menu', '[data-scene=menu]');
  await page.click('[data-action=settings]');
  await shoot('settings', ' dialog');
  // The coach's bubble would move the cards between a look and a press.
  await page.click('::-p-text(Conseils du coach)');

  await page.goto(`${url}?${new URLSearchParams({ position: game.deal })}`, PATIENCE);
  await shoot('deal', '[data-scene=table]');
  for (const [index, move] of moves(game.moves).entries()) {
    await play(page, move);
    if (index !== 40) continue;
    await page.reload(PATIENCE);
    await page.waitForSelector('html[data-idle]', PATIENCE);
    for (let step = 0; step < 3; step++) await page.keyboard.press('h');
    await shoot('hint', ' [data-overlay=hint] [data-action=play]');
    await page.keyboard.press('Escape');
  }
  await shoot('win', '[data-scene=win]');
}

const folder = process.argv.at(2) ?? mkdtempSync(join(tmpdir(), 'reussite-firefox-'));
const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), ...PATIENCE });
const site = await serveSite();
try {
  const page = await browser.newPage();
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await page.setViewport({ width: 1000, height: 700 });
  await visit(page, site.url, folder);
  console.log(`Won in ${await browser.version()}. The screenshots are in ${folder}`);
} finally {
  await browser.close();
  site.close();
}
