import { SETTINGS_KEY } from '../../src/storage';
import { dealAfter, picture, QUIET_COACH, storedBefore } from './support/inspect';
import { centre } from './support/player';
import { figure, ONE_WAY, openFromMenu, positionAfter, QUICK, sheet, toggle } from './support/table';
import { expect, test } from './support/test';

test.use(QUICK);

test('every setting applies at once, and outlives a reload', async ({ player, page }) => {
  const colours = () =>
    player.html.evaluate(({ style }) =>
      ['--felt', '--back', '--suit-1'].map((name) => style.getPropertyValue(name)),
    );
  const fields = () =>
    sheet(player)
      .locator('input')
      .evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ checked, value }) => `${checked} ${value}`));
  await player.open({ deal: 7 });
  const before = await colours();
  await openFromMenu(player, 'settings');
  await page.getByRole('slider').fill('25');
  for (const name of ['Nuit', 'Bordeaux', 'Prune', 'Rapides'])
    await page.getByRole('radio', { name }).check();
  for (const field of await page.getByRole('switch').all()) await field.click();
  await page.getByRole('radio', { name: 'English' }).check();
  await expect(sheet(player).getByRole('heading').first()).toHaveText('Settings');
  const [chosen, painted] = [await fields(), await colours()];
  expect(painted.filter((colour, index) => colour === before[index])).toEqual([]);
  await player.action('close').click();
  await player.action('play').click();

  const expectTable = async () => {
    await expect(player.action('mute')).toHaveAttribute('aria-pressed', 'true');
    await expect(figure(page, /^played$/)).toHaveCount(0);
    const [stock, column] = [await centre(player.pile('stock')), await centre(player.pile('t4'))];
    expect([stock.x < column.x, stock.y > column.y], 'under the left thumb').toEqual([true, true]);
    expect(await colours()).toEqual(painted);
  };
  await expectTable();
  await page.reload();
  await expectTable();
  await openFromMenu(player, 'settings');
  await expect.poll(fields).toEqual(chosen);
});

test('automatic play follows a move, is undone with it, and leaves a card that came down', async ({
  player,
}) => {
  await storedBefore(player.page, QUIET_COACH);
  await player.open({ position: ONE_WAY });
  await toggle(player, 'Montée automatique');
  await player.play('KD>3');
  await player.expectPosition(positionAfter(ONE_WAY, 'KD>3'));
  await player.play('QC>2');
  await expect(player.pile('fC').locator('[data-card=KC]')).toBeAttached();
  await expect(player.pile('t3').locator('[data-card=KD]')).toBeAttached();
  await player.action('undo').click();
  await player.expectPosition(positionAfter(ONE_WAY, 'KD>3'));
});

test('a game is shared with Web Share, as a link that opens it', async ({ player, page, baseURL }) => {
  const shared: string[] = [];
  await page.exposeFunction('received', (url: string) => shared.push(url));
  await page.addInitScript('navigator.share = ({ url }) => received(url)');
  await player.open({ deal: 7, draw: 3 });
  await player.action('share').click();
  await expect.poll(() => shared).toHaveLength(1);
  await player.play('d d');
  await player.action('share').click();
  await expect.poll(() => shared).toEqual([`${baseURL}?deal=7&draw=3`, `${baseURL}?deal=7&draw=3&moves=d+d`]);
  await page.goto(shared[1]);
  await player.expectPosition(dealAfter(7, 'd d', 3));
});

test('without Web Share, the link goes to the clipboard', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript('delete Navigator.prototype.share');
  await player.open({ position: ONE_WAY });
  await player.play('QC>2');
  await player.action('share').click();
  await expect(sheet(player)).toContainText('Lien copié.');
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await player.expectPosition(positionAfter(ONE_WAY, 'QC>2'));
});

test('the night follows the system unless a theme is chosen, and is there before the game’s script', async ({
  player,
  page,
}) => {
  await player.open({ deal: 7 });
  const byDay = await picture(player);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(player.html).toHaveAttribute('data-theme', 'night');
  expect((await picture(player)) === byDay, 'the cards are as bright').toBe(false);

  await page.route('**/*.js', (route) => route.abort());
  for (const [theme, colorScheme, scheme] of [
    ['system', 'dark', 'dark'],
    ['day', 'dark', 'light'],
    ['night', 'light', 'dark'],
  ] as const) {
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [SETTINGS_KEY, JSON.stringify({ version: 1, theme })],
    );
    await page.emulateMedia({ colorScheme });
    await page.reload();
    await expect(player.html).toHaveCSS('color-scheme', scheme);
  }
});
