// The rules of a game's life are in tests/session. These check what the page says of them.
import { readFile } from 'node:fs/promises';
import { dailyDealIn } from '../../src/coach/deals/daily';
import { dealPosition } from '../../src/engine';
import { B } from '../engine/samples';
import { fixtureRows } from '../helpers';
import { dealAfter, expectScene, holdBack, QUIET_COACH, reload, storedBefore } from './support/inspect';
import { Player } from './support/player';
import { LAST_CARD } from './support/positions';
import { expectTotals, figure, giveUp, moveCount, openFromMenu, positionAfter } from './support/table';
import { QUICK, sheet, toggle, twoQueens, winLastCard } from './support/table';
import { expect, test } from './support/test';

test.use(QUICK);
test.beforeEach(({ page }) => storedBefore(page, QUIET_COACH));

const heading = ({ page }: Player) => page.locator('.heading');

async function block(player: Player) {
  await player.open({ position: twoQueens('QC') });
  await player.play('QS>3');
  await player.overlay('blocked').waitFor();
}

test('a game given up can be taken back whenever the new deal stands at no move', async ({ player }) => {
  await player.open({ deal: 7 });
  await player.play('d d');
  await giveUp(player);
  await reload(player);
  await expect(player.overlay('notice')).toContainText('compte comme perdue');
  await player.play('d');
  await expect(player.action('resume')).toHaveCount(0);
  await player.action('undo').click();
  await player.action('resume').click();
  await player.expectPosition(dealAfter(7, 'd d'));
  await expectTotals(player, 1, 0);
});

test('a blocked game left for a daily deal counts as lost, and the page says so', async ({ player }) => {
  await block(player);
  await openFromMenu(player, 'daily');
  await expect(player.overlay('notice')).toContainText(/bloquée.*perdue/);
  await expectTotals(player, 1, 0);
  await expect(sheet(player)).toContainText('dès qu’elle est bloquée');
});

test('a restart says what it keeps, and each try can be reviewed', async ({ player }) => {
  await block(player);
  await player.page.locator('[data-action=restart]').first().click();
  await expect(player.overlay('notice')).toContainText(/temps.*aide/);
  await player.play('KH>5');
  await giveUp(player);
  await expectTotals(player, 1, 0);
  await expect(player.action('review')).toContainText('2 essais');
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('peut encore être gagnée');
  await player.action('try').click();
  await expect(player.overlay('review')).toContainText('gagnable au départ');
  await expect(heading(player)).toContainText('Essai 1/2');
});

test('a replay says that it does not count, unless it is of a daily deal', async ({ player }) => {
  async function giveUpAndReplay(warning?: string) {
    await player.play('d');
    await giveUp(player);
    await player.action('review').click();
    if (warning) {
      await expect(sheet(player)).toContainText(warning);
      await player.action('review').click();
    }
    await player.action('replay').click();
    await player.action('hint').waitFor();
  }
  await player.open({ deal: 7 });
  await giveUpAndReplay();
  await player.play('d');
  await expect(heading(player)).toContainText('Ne compte pas');
  await openFromMenu(player, 'daily');
  await expect(heading(player)).toContainText('Défi du');
  await giveUpAndReplay('sans aide');
  await expect(heading(player)).toContainText('Défi du');
});

test('there is no praise for a link that came won, nor for the solution’s win', async ({ player, page }) => {
  const [{ deal, moves }] = fixtureRows('games.tsv');
  await player.open({ position: deal, moves });
  await expect(page.locator('.win-screen')).toContainText(/^Terminé.*déjà gagnée/);
  await player.open({ position: B, draw: 3 });
  await player.action('solution').click();
  await player.action('play').click();
  await expect(page.locator('.win-screen')).toContainText(/^Terminé.*La solution a joué/);
});

test('a second tab follows the settings, and can delete a saved game', async ({ player, context }) => {
  await player.open({ deal: 7 });
  await player.play('d');
  const other = new Player(await context.newPage());
  await other.open({ page: 'settings' });
  await other.page.getByRole('switch', { name: 'gaucher' }).check();
  await expect(player.html).toHaveAttribute('data-hand', 'left');
  await other.open({ page: 'games' });
  await other.action('delete').click();
  await other.action('confirm').click();
  await expect(sheet(other)).toContainText('Aucune partie en cours');
});

test('hiding the clock changes no score', async ({ player, page }) => {
  await page.clock.install();
  await player.open({ position: 'F=TKTT T=KSQSKCJH|JC/|JS/|KH/|QC/|/|/| S=QH W=', scoring: 'standard' });
  await player.play('JS>f');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 31_000);
  await page.clock.resume();
  const score = figure(page, /^points?$/);
  await expect(score).not.toHaveText('10');
  await toggle(player, 'chronomètre');
  await expect(figure(page, /de jeu/)).toHaveCount(0);
  await expect(score).not.toHaveText('10');
});

test('a calendar left open over midnight starts the new day’s deal', async ({ player, page }) => {
  await page.clock.setSystemTime('2027-03-14T23:50:00');
  await player.open({ page: 'calendar' });
  await expect(page.locator('[data-day="2027-03-15"]')).toBeDisabled();
  await page.clock.setSystemTime('2027-03-15T00:10:00');
  await expect(page.locator('[data-day="2027-03-15"]')).toBeEnabled();
  await player.action('play').click();
  await player.expectPosition(dealPosition(dailyDealIn(1, '2027-03-15'), 1));
});

test.describe('while the worker is held back', () => {
  test('a hint and a new deal show a sign, and are dropped by a move', async ({ player, page }) => {
    const release = await holdBack(page, 'worker');
    await player.open({ deal: 7 });
    for (const action of ['hint', 'new']) {
      await player.action(action).click();
      await expect(player.overlay('busy')).toBeVisible();
      await player.play('d');
      await expect(player.overlay('busy')).toHaveCount(0);
    }
    release();
    await player.action('solution').click();
    await expect(player.overlay('hint')).toContainText('être gagnée');
    await player.expectPosition(dealAfter(7, 'd d'));
  });

  test('a deal never replaces the lesson opened since', async ({ player, page }) => {
    const release = await holdBack(page, 'worker');
    await player.open();
    await player.action('play').click();
    await expect(player.overlay('busy')).toBeVisible();
    await player.action('tutorial').click();
    await player.overlay('lesson').waitFor();
    release();
    await player.action('menu').click();
    await player.action('daily').click();
    await expect(heading(player)).toContainText('Défi du');
    await player.action('menu').click();
    await expect(player.action('resume')).toHaveCount(0);
  });
});

test('Back from a lesson returns to the place in the rules, and a reload stays in the exercise', async ({
  player,
  page,
}) => {
  await player.open({ deal: 7 });
  await player.action('rules').click();
  const body = page.locator('.sheet-body');
  await player.action('lesson').scrollIntoViewIfNeeded();
  await expect(player.action('lesson')).toBeInViewport();
  await player.action('lesson').click();
  await player.overlay('lesson').waitFor();
  await page.goBack();
  await expect(player.action('lesson')).toBeInViewport();
  await player.action('lesson').click();
  await player.overlay('lesson').waitFor();
  while (!(await heading(player).innerText()).includes('Exercice 2/')) await player.action('skip').click();
  await reload(player);
  await expect(heading(player)).toContainText('Exercice 2/');
  await page.goBack();
  await expect(body).toBeVisible();
  await page.goBack();
  await expect(moveCount(player)).toHaveText('0');
});

test.describe('a backup', () => {
  async function exported(player: Player) {
    await openFromMenu(player, 'settings');
    const [download] = await Promise.all([
      player.page.waitForEvent('download'),
      player.action('export').click(),
    ]);
    await player.action('close').click();
    await player.action('play').click();
    return readFile(await download.path());
  }

  async function load(player: Player, buffer: Buffer, report: string) {
    await player.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    await expect(sheet(player).getByRole('status')).toContainText(report);
    await player.action('close').click();
  }

  test('is not made while the results cannot be read', async ({ player, page }) => {
    await player.open({ position: LAST_CARD });
    await winLastCard(player);
    await expectTotals(player, 1, 1);
    await page.addInitScript(() => (IDBFactory.prototype.open = () => JSON.parse('{')));
    await player.open({ page: 'settings' });
    await player.action('export').click();
    await expect(sheet(player).getByRole('status')).toContainText('Aucun fichier');
  });

  test('brings the game on the table up to date, and ends it once it is won', async ({
    player,
    browser,
    baseURL,
  }) => {
    const device = await browser.newContext({
      baseURL,
      viewport: QUICK.viewport,
      ...QUICK.contextOptions,
      serviceWorkers: 'block',
    });
    const other = new Player(await device.newPage());
    await player.open({ position: twoQueens('QC') });
    await player.play('KH>4');
    await other.open({ page: 'settings' });
    await load(other, await exported(player), '1 partie ajoutée');
    await other.action('play').click();
    await other.play('QC>4');

    await openFromMenu(player, 'settings');
    await load(player, await exported(other), '1 partie mise à jour');
    await expect(player.action('resume')).toHaveCount(0);
    await player.action('play').click();
    await player.expectPosition(positionAfter(twoQueens('QC'), 'KH>4 QC>4'));

    await other.action('solution').click();
    await other.action('play').click();
    await expectScene(other, 'win');
    await openFromMenu(player, 'settings');
    await load(player, await exported(other), '1 partie mise à jour');
    await expect(player.action('play')).toContainText('Jouer');
    await device.close();
  });
});
