import type { Page } from '@playwright/test';
import { dailyDealIn } from '../../src/coach/deals/daily';
import { after, dealPosition, finishingMoves, formatMove, formatPosition } from '../../src/engine';
import { solve, tidy } from '../../src/solver';
import { datesFrom, dailyWin, fixture, loss, win } from '../storage/samples';
import { QUIET_COACH, storedBefore } from './support/inspect';
import type { Player } from './support/player';
import { figure, HASTY, openFromMenu, QUICK, sheet, winLastCard } from './support/table';
import { expect, test } from './support/test';

test.use({ ...QUICK, timezoneId: 'Europe/Paris' });

/** As a player of an earlier release left them: with no digest and no trophy. */
async function bringResults(player: Player, results: object[]) {
  const backup = { ...JSON.parse(fixture('backup-v2.json')), settings: {}, games: [], results };
  await player.open({ page: 'settings' });
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.action('import').click(),
  ]);
  await chooser.setFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await expect(sheet(player).getByRole('status')).toContainText('ajoutées');
}

async function catchShares(page: Page) {
  const shared: { text: string; url: string; pictures: [string, number][] }[] = [];
  await page.exposeFunction('received', (data) => shared.push(data));
  await page.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = async ({ text, url, files }) => {
      const pictures = files.map(async (file) => [file.type, (await createImageBitmap(file)).width]);
      received({ text, url, pictures: await Promise.all(pictures) });
    }`);
  return shared;
}

test('a friend’s link wins the seventh day: its stamp, the streak, a medal, a back, and a result to send on', async ({
  player,
  page,
}) => {
  test.slow();
  await storedBefore(page, QUIET_COACH);
  const shared = await catchShares(page);
  await page.clock.setSystemTime('2027-03-07T09:00:00+01:00');
  await bringResults(
    player,
    datesFrom('2027-03-01', 6).map((day) => dailyWin(day)),
  );
  const deal = dailyDealIn(3, '2027-03-07');
  await player.open({ deal, draw: 3, daily: '20270307', beat: 'm400s245a93h0' });
  await page.reload();
  await expect(player.overlay('notice')).toContainText('400 coups en 4:05');
  await expect(page.locator('.heading')).toContainText('Défi du 7 mars');
  await player.idle();

  let position = dealPosition(deal, 3);
  for (const move of tidy(position, solve(position).moves)) {
    if (finishingMoves(position)) break;
    await player.play(formatMove(move));
    position = after(position, [move]);
  }
  await winLastCard(player);
  await expect(player.action('calendar')).toContainText(/7 mars gagné.*Série de 7 jours.*bronze/);
  await expect(page.locator('.panel')).toContainText(/\d+\s% de précision/);
  await expect(page.locator('.duel')).toContainText('Vous avez fait mieux');

  await player.action('share').click();
  await expect(page.locator('.shared-picture')).toHaveAccessibleName(/précision/);
  await player.action('share-result').click();
  await expect
    .poll(() => shared[0]?.url)
    .toMatch(new RegExp(`\\?deal=${deal}&draw=3&level=daily&daily=20270307&beat=m\\d+s\\d+a\\d+h0$`));
  expect(shared[0].pictures).toEqual([['image/jpeg', 1080]]);
  expect(shared[0].text).toMatch(/7 mars.*\n♥ ♠ .*\n\d+ coups/);
  await player.action('close').click();

  await player.action('calendar').click();
  await expect(page.locator('[data-day="2027-03-07"]')).toHaveAccessibleName(/gagné, sans aide/);
  await expect(page.locator('[data-day="2027-03-01"]')).toHaveAccessibleName(
    '1er mars, gagné dans l’autre tirage',
  );
  await expect(figure(sheet(player), /jours de suite/)).toHaveText('7');
  await player.action('trophies').click();
  await expect(page.locator('[data-month="2027-03"]')).toHaveAttribute('data-medal', 'bronze');
  await expect(page.locator('[data-trophy=days-3]')).toContainText('Obtenu le 3 mars');
  await expect(page.locator('.earned-back[data-back=laurel]')).toBeDisabled();
  await page.locator('.earned-back[data-back=sunburst]').click();
  await expect(page.locator('.earned-back[aria-pressed=true]')).toContainText('Soleil');

  await player.open({ deal, draw: 3, daily: '20270307', beat: 'm60s245h0' });
  await expect(player.overlay('notice')).toContainText(/tient toujours.*Vous.*En face.*60 coups/);
  await openFromMenu(player, 'stats');
  await page.getByRole('radio', { name: '3 cartes' }).check();
  await expect(figure(sheet(player), /sans aide/)).toHaveText('1');
});

test('a link earns no day that is to come, or whose deal it is not', async ({ player, page }) => {
  await page.clock.setSystemTime('2027-03-07T09:00:00+01:00');
  for (const [deal, daily] of [
    [7, '20270307'],
    [dailyDealIn(1, '2027-03-09'), '20270309'],
  ] as const) {
    await player.open({ deal, daily });
    await expect(player.overlay('error')).toContainText('hors calendrier');
    await expect(page.locator('.heading')).toContainText('Donne n°');
  }
});

test('progress analyses past games, agrees with their review, and keeps its place after one', async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime('2027-03-07T09:00:00+01:00');
  const three = (at: number) =>
    loss(`t${at}`, { draw: 3, endedAt: 5000 + at, start: formatPosition(dealPosition(1, 3)), moves: '' });
  await bringResults(player, [
    loss('hasty', { start: HASTY, moves: '5D>f', day: '2026-01-01' }),
    win('helped', { helped: true, endedAt: 2000 }),
    ...Array.from({ length: 14 }, (_, at) => three(at)),
  ]);
  await player.open({ page: 'progress' });
  const rows = sheet(player).locator('[data-action=review]');
  await expect(page.locator('[data-skill]')).toHaveText(/^\d+\s%$/);
  await rows.last().scrollIntoViewIfNeeded();
  await expect(rows).toHaveText([/Gagnée avec aide/, /Perdue.*1er janvier 2026.*précision/]);
  const accuracy = await rows.last().locator('b').innerText();
  await rows.last().click();
  await expect(player.overlay('review')).toContainText(accuracy);
  await page.goBack();
  await expect(page.locator('[data-habit]')).toHaveAttribute('data-rule', 'safe-home');

  await page.getByRole('radio', { name: '3 cartes' }).check();
  await player.action('more-games').click();
  await rows.nth(12).click();
  await player.overlay('review').waitFor();
  await page.goBack();
  await expect(rows.nth(12)).toBeFocused();
  await expect(rows.nth(12)).toBeInViewport();

  await page.getByRole('radio', { name: '1 carte' }).check();
  await player.action('train').click();
  await expect(player.overlay('puzzle')).toBeVisible();
});
