import { expectScene, holdBack, picture, pixelsChanged, settingsOf, storedBefore } from './support/inspect';
import type { Player } from './support/player';
import { LAST_CARD } from './support/positions';
import { expect, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 } });

test.beforeEach(({ page }) => storedBefore(page, settingsOf({ finale: 'cascade' })));

/** From then on the page's time only passes when the test says so, however slow the machine is. */
async function winWithTimeStopped(player: Player) {
  const { page } = player;
  await page.clock.install({ time: 0 });
  const finales = page.waitForResponse('**/assets/finale-*.js');
  await player.open({ position: LAST_CARD });
  await finales;
  await page.clock.pauseAt(3_600_000);
  await player.action('finish').dispatchEvent('click');
}

test('the classic cascade leaves its prints, and takes them away when the player leaves', async ({
  player,
  page,
}) => {
  await winWithTimeStopped(player);
  async function printedShare() {
    await page.clock.runFor(500);
    return page.locator('.prints').evaluateAll(([canvas]: HTMLCanvasElement[]) => {
      if (!canvas) return 0;
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter(Boolean).length / (data.length / 4);
    });
  }
  await expect.poll(printedShare, { intervals: [0] }).toBeGreaterThan(0.2);
  await player.action('new').dispatchEvent('click');
  await page.clock.resume();
  await expectScene(player, 'table');
  await expect(page.locator('.prints')).toHaveCount(0);
});

test('with reduced motion, a win waits for no finale, and gets only its last picture', async ({
  player,
  page,
}) => {
  const release = await holdBack(page, 'finale');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open({ position: LAST_CARD });
  await player.action('finish').click();
  await expectScene(player, 'win');
  await expect(player.html).toHaveAttribute('data-idle');
  const bare = await picture(player);
  release();
  await expect.poll(() => pixelsChanged(player, bare)).toBeGreaterThan(1000);
  await expect(page.locator('.prints')).toHaveCount(0);
});

test('a win is told even if the finales cannot load', async ({ player, page }) => {
  await page.context().route('**/assets/finale-*.js', (route) => route.abort());
  await player.open({ position: LAST_CARD });
  await player.action('finish').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Bravo');
  await player.idle();
});
