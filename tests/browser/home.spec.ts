import { expectScene, holdBack, isStored, QUIET_COACH, reload, storedBefore } from './support/inspect';
import { FINISHABLE } from './support/positions';
import { expect, test } from './support/test';

test.use({ reducedMotion: 'reduce', viewport: { width: 375, height: 553 } });

test('the first visit’s question is asked once, and one tap changes the answer', async ({ player, page }) => {
  const way = (mode: string) => page.locator(`[data-mode=${mode}]`);
  await player.open();
  await expect(player.action('daily')).toContainText('Il vous attend');
  await reload(player);
  await way('relax').press('Enter');
  await expect(player.action('welcome-never')).toHaveCount(0);
  await reload(player);
  await expect(way('relax')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.action('daily')).toContainText('Il vous attend');
  await expect(player.action('suggestion')).toHaveCount(0);
  await expect(player.action('method')).toBeVisible();
  await way('improve').click();
  await expect(player.action('suggestion')).toBeVisible();
});

test('what the home learns later moves nothing, and follows the date', async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await storedBefore(page, {
    ...QUIET_COACH,
    'reussite.training': JSON.stringify({
      version: 1,
      attempts: { a: { at: 1, solved: true, rating: 1200 } },
      drills: {},
      cleared: [],
      days: ['2027-03-09'],
      bestRun: 0,
    }),
  });
  const release = await holdBack(page, 'features');
  await player.open();
  await page.evaluate(() => document.fonts.ready);
  const boxes = () =>
    Promise.all(['play', 'daily', 'daily-puzzle', 'stats'].map((name) => player.action(name).boundingBox()));
  const before = await boxes();
  await expect(player.action('welcome-never')).toHaveCount(0);
  release();
  await expect(player.action('daily-puzzle')).toContainText('Résolu');
  await expect(page.locator('.challenge').last()).toContainText(/1[23]\d\d/);
  expect(await boxes()).toEqual(before);
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  await expect(player.action('daily-puzzle')).toContainText('Un coup à trouver');
});

test('a tab left on a win shows it again that day, and the home the day after', async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await player.open({ position: FINISHABLE, moves: '9S>f' });
  await player.open();
  await player.action('finish').click();
  await expectScene(player, 'win');
  // Counting the win saves the game, which must not happen on the next day.
  await expect.poll(() => isStored(page, 'counted')).toBe(true);
  await reload(player);
  await expectScene(player, 'win');
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  await reload(player);
  await expectScene(player, 'menu');
});
