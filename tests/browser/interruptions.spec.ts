import type { Page } from '@playwright/test';
import {
  expectScene,
  frames,
  picture,
  pixelsChanged,
  QUIET_COACH,
  sheet,
  storedBefore,
} from './support/inspect';
import { centre, Player } from './support/player';
import { ENDING, FINISHABLE } from './support/positions';
import { positionAfter } from './support/table';
import { expect, test } from './support/test';

const UPRIGHT = { width: 360, height: 600 };

test.use({ viewport: UPRIGHT, hasTouch: true });
test.beforeEach(({ page }) => storedBefore(page, QUIET_COACH));

async function touchScreen(page: Page) {
  const screen = await page.context().newCDPSession(page);
  return (
    type: 'Start' | 'Move' | 'End' | 'Cancel',
    ...touchPoints: { x: number; y: number; id: number }[]
  ) => screen.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
}

test('a drag that is cut short puts the card back, and plays nothing', async ({ player, page }) => {
  await player.open({ position: ENDING });
  const before = await picture(player);
  const interruptions = {
    async 'a rotation'() {
      await page.setViewportSize({ width: UPRIGHT.height, height: UPRIGHT.width });
      await expect(player.html).toHaveAttribute('data-shape', 'landscape');
      await page.setViewportSize(UPRIGHT);
      await expect(player.html).toHaveAttribute('data-shape', 'portrait');
    },
    'a release outside the window': () => page.mouse.move(-200, 900),
    'a switch to another window': () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    async 'an undo'() {
      await page.keyboard.press('d');
      await page.keyboard.press('Control+z');
    },
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await player.carry('QS', player.pile('t2'));
    await expect(player.html).not.toHaveAttribute('data-idle');
    await interrupt();
    await page.mouse.up();
    expect(await pixelsChanged(player, before), name).toBe(0);
  }
  await player.play('QS>2');
  await player.expectPosition(positionAfter(ENDING, 'QS>2'));
  expect(await pixelsChanged(player, before)).toBeGreaterThan(1000);
});

test('a cancelled touch plays nothing, and a second finger changes nothing', async ({ player, page }) => {
  await player.open({ position: ENDING });
  const before = await picture(player);
  const touch = await touchScreen(page);
  const queen = { ...(await centre(player.card('QS'))), id: 0 };
  const king = { ...(await centre(player.card('KH'))), id: 0 };
  const stock = { ...(await centre(player.pile('stock'))), id: 1 };

  await touch('Start', queen);
  await touch('Move', king);
  await expect(player.html).not.toHaveAttribute('data-idle');
  await touch('Cancel');
  expect(await pixelsChanged(player, before)).toBe(0);

  await touch('Start', queen);
  await touch('Move', king);
  await touch('Start', king, stock);
  await touch('End', stock);
  await touch('End');
  await player.expectPosition(positionAfter(ENDING, 'QS>2'));
});

/** Presses « Terminer », and comes back a few frames into its flight. */
const finishThen = (page: Page, action?: string) =>
  page.evaluate((next) => {
    const press = (name: string) => document.querySelector<HTMLElement>(`[data-action=${name}]`)!.click();
    const flight = async () => {
      press('finish');
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      if (next) press(next);
    };
    // Held by the page, or Chromium may collect the promise before it reports on it.
    return Object.assign(window, { awaited: flight() }).awaited;
  }, action);

test('undo during the automatic finish brings every card back', async ({ player, page }) => {
  await player.open({ position: FINISHABLE });
  const before = await picture(player);
  await finishThen(page, 'undo');
  expect(await pixelsChanged(player, before)).toBe(0);
  await expectScene(player, 'table');
  await finishThen(page);
  await page.setViewportSize({ width: UPRIGHT.height, height: UPRIGHT.width });
  await expectScene(player, 'win');
});

test('a page killed in mid-animation has saved its win, which counts once', async ({
  player,
  page,
  context,
}) => {
  await player.open({ position: FINISHABLE });
  await finishThen(page);
  const browser = await context.newCDPSession(page);
  // With its scripts stopped, the page can do nothing on its way out.
  await browser.send('Emulation.setScriptExecutionDisabled', { value: true });
  await page.close();
  const next = new Player(await context.newPage());
  await next.open();
  await expect
    .poll(() => next.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('game.'))))
    .toEqual([]);
  await next.action('stats').click();
  await expect(sheet(next).locator('[data-action=review]')).toHaveCount(1);
});

test('no frame is asked for while the player thinks, and the clock still runs', async ({ player, page }) => {
  await player.open({ deal: 7 });
  await player.play('d');
  await player.idle();
  await frames(page, 5);
  const asked = await page.evaluateHandle(() => {
    const count = { frames: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (count.frames++, request(callback));
    return count;
  });
  for (let tick = 0; tick < 2; tick++) {
    const shown = await page.locator('.figures').textContent();
    await expect(page.locator('.figures')).not.toHaveText(shown!);
  }
  expect(await asked.jsonValue()).toEqual({ frames: 0 });
  await player.play('d');
  expect(await asked.jsonValue()).not.toEqual({ frames: 0 });
});
