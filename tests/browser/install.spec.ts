import type { Player } from './support/player';
import { expectScene, sheet } from './support/inspect';
import { LAST_CARD } from './support/positions';
import { expect, test } from './support/test';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 640 } });

async function win(player: Player) {
  await player.play('KS>f');
  await expectScene(player, 'win');
}

test('installing is offered after one win only, and stays in the settings', async ({ player, page }) => {
  const offer = () =>
    page.evaluateHandle(() => {
      const prompts: string[] = [];
      const prompt = async () => prompts.push('shown');
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
      return prompts;
    });
  await player.open({ position: LAST_CARD });
  await offer();
  await expect(player.action('install')).toHaveCount(0);
  await win(player);
  await expect(player.action('install')).toBeVisible();

  await player.open({ position: LAST_CARD, draw: 3 });
  const prompts = await offer();
  await win(player);
  await expect(player.action('install')).toHaveCount(0);
  await player.action('menu').click();
  await player.action('settings').click();
  await player.action('install').click();
  expect(await prompts.jsonValue()).toEqual(['shown']);
});

test('on iOS, the offer shows the steps', async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await player.open({ position: LAST_CARD });
  await win(player);
  await player.action('install').click();
  await expect(sheet(player)).toContainText('écran d’accueil');
});

test('the manifest stays within the sub-path, and its pictures and shortcuts work', async ({
  player,
  page,
  baseURL,
}) => {
  await player.open();
  const browser = await page.context().newCDPSession(page);
  const { errors, data, url } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { start_url, scope, display, icons, screenshots, shortcuts } = JSON.parse(data!);
  expect([start_url, scope].map((path) => new URL(path, url).href)).toEqual([baseURL, baseURL]);
  expect(display).toBe('standalone');
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable', sizes: '512x512' }));
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const size = await page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode().catch(() => undefined);
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, new URL(src, url).href);
    expect.soft(size, src).toBe(sizes);
  }
  for (const shortcut of shortcuts) {
    await page.goto(new URL(shortcut.url, url).href);
    await page.locator('dialog, .twin').first().waitFor();
    await expect(player.overlay('error')).toHaveCount(0);
  }
});
