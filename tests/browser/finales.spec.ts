import { expectScene, storedBefore } from './support/inspect';
import { LAST_CARD } from './support/positions';
import { expect, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 } });

test.beforeEach(({ page }) =>
  storedBefore(page, { 'reussite.settings': JSON.stringify({ version: 1, finale: 'cascade' }) }),
);

test('the classic cascade leaves its prints, and takes them away when the player leaves', async ({
  player,
  page,
}) => {
  await player.open({ position: LAST_CARD });
  await player.action('finish').click();
  const printedShare = () =>
    page.locator('.prints').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter(Boolean).length / (data.length / 4);
    });
  await expect.poll(printedShare).toBeGreaterThan(0.2);
  await player.action('new').dispatchEvent('click');
  await expectScene(player, 'table');
  await expect(page.locator('.prints')).toHaveCount(0);
});

test('with reduced motion, a win goes straight to its last picture', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open({ position: LAST_CARD });
  await player.action('finish').click();
  await expectScene(player, 'win');
  await expect(player.html).toHaveAttribute('data-idle', { timeout: 3000 });
  await expect(page.locator('.prints')).toHaveCount(0);
});

test('a win is told even if the finales cannot load', async ({ player, page }) => {
  await page.context().route('**/assets/finale-*.js', (route) => route.abort());
  await player.open({ position: LAST_CARD });
  await player.action('finish').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Bravo');
  await player.idle();
});
