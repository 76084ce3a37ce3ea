import { expect, type Page } from '@playwright/test';
import { after, dealPosition, type DrawCount } from '../../../src/engine';
import type { Settings } from '../../../src/storage';
import { decodeGame, type GameRecord } from '../../../src/storage/game-record';
import { moves } from '../../helpers';
import type { Player } from './player';

export const dealAfter = (deal: number, line = '', draw: DrawCount = 1) =>
  after(dealPosition(deal, draw), moves(line));

export const storedTexts = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

export const isStored = async (page: Page, flag: 'helped' | 'counted') =>
  Object.values(await storedTexts(page)).some((text) => text.includes(`"${flag}":true`));

/** Keeps a script from loading, and gives the function that lets it through. */
export async function holdBack(page: Page, script: 'worker' | 'features' | 'finale') {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(`**/assets/${script}-*.js`, (route) => held.then(() => route.continue()));
  return release;
}

/** Each saved game, replayed through the engine. */
export async function savedGames(page: Page) {
  return Object.entries(await storedTexts(page))
    .filter(([key]) => key.startsWith('reussite.game.'))
    .map(([, text]) => decodeGame(JSON.parse(text) as GameRecord)!);
}

/** Texts that the browser holds before the first visit. */
export const storedBefore = (page: Page, texts: Record<string, string>) =>
  page.addInitScript((given) => {
    if (localStorage.length === 0) Object.assign(localStorage, given);
  }, texts);

export const settingsOf = (chosen: Partial<Settings>) => ({
  'reussite.settings': JSON.stringify({ version: 1, ...chosen }),
});

/** The coach speaks when its search ends, and its bubble moves the cards. */
export const QUIET_COACH = settingsOf({ coach: false });

export const frames = (page: Page, count: number) =>
  page.evaluate((left) => {
    const wait = async () => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    };
    // Held by the page, or Chromium may collect the promise before it reports on it.
    return Object.assign(window, { awaited: wait() }).awaited;
  }, count);

/** What the canvas shows once nothing moves. */
export async function picture(player: Player) {
  await frames(player.page, 2);
  await player.idle();
  await frames(player.page, 2);
  return player.page.evaluate(() => document.querySelector('canvas')!.toDataURL());
}

/** How many pixels differ from those of another picture. Shadows that overlap round off a little by their order. */
export async function pixelsChanged(player: Player, from: string) {
  return player.page.evaluate(
    async (pictures) => {
      const [before, now] = await Promise.all(
        pictures.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const sheet = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
          sheet.fillStyle = 'gray';
          sheet.fillRect(0, 0, image.width, image.height);
          sheet.drawImage(image, 0, 0);
          return sheet.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      const changed = new Set<number>();
      now.forEach((level, at) => Math.abs(level - before[at]) <= 12 || changed.add(at >> 2));
      return changed.size;
    },
    [from, await picture(player)],
  );
}

export async function reload(player: Player) {
  await player.page.reload();
  await player.idle();
}

export const expectScene = (player: Player, scene: string) =>
  expect(player.html).toHaveAttribute('data-scene', scene);

export const sheet = (player: Player) => player.page.getByRole('dialog').last();
