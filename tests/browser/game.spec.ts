import { formatPosition } from '../../src/engine';
import { B, BOARD, BOARD_DEAL, D } from '../engine/samples';
import { dealAfter, settingsOf, storedBefore } from './support/inspect';
import { LAST_CARD } from './support/positions';
import { figure, moveCount, openFromMenu } from './support/table';
import { positionAfter, QUICK, sheet, twoQueens } from './support/table';
import { expect, test } from './support/test';

test.describe('a game', () => {
  test.use(QUICK);

  test('is undone, redone and restarted, before and after a reload', async ({ player, page }) => {
    await player.open({ deal: 7 });
    await expect(player.action('undo')).toBeDisabled();
    await player.play('d d d');
    await player.action('undo').click();
    await page.reload();
    await player.expectPosition(dealAfter(7, 'd d'));
    for (const [action, line] of [
      ['redo', 'd d d'],
      ['undo', 'd d'],
      ['restart', ''],
      ['redo', 'd'],
    ]) {
      await player.action(action).click();
      await player.expectPosition(dealAfter(7, line));
    }
    await player.open();
    await player.expectPosition(dealAfter(7, 'd'));
  });

  test('offers to finish only when that works', async ({ player }) => {
    await player.open({ position: B, draw: 3 });
    await expect(player.html).toHaveAttribute('data-status', 'playing');
    await expect(player.action('finish')).toHaveCount(0);
    await player.play('d KD>1 QC>1');
    await player.action('finish').click();
    await expect(player.html).toHaveAttribute('data-scene', 'win');
  });

  test('meets a block kindly, with no grade, and rewinds to the last winnable position', async ({
    player,
    page,
  }) => {
    await storedBefore(page, settingsOf({ mode: 'relax' }));
    const start = twoQueens('QC');
    await player.open({ position: start });
    await player.play('KH>4 QS>4 KH>5');
    await expect(player.html).toHaveAttribute('data-status', 'blocked');
    await expect(player.overlay('blocked').locator('.bubble-buttons > *')).toHaveText([
      'Reprendre un peu avant',
      'Nouvelle partie',
      'Analyse',
    ]);
    await expect(player.overlay('blocked').locator('p').last()).toHaveText(/^Les cartes ne bougent plus\D*$/);
    await player.action('rewind').click();
    await expect(player.overlay('hint')).toContainText('2 coups en arrière');
    await player.expectPosition(positionAfter(start, 'KH>4'));
    await expect(player.overlay('blocked')).toHaveCount(0);
    // To relax, a large screen keeps its tools in the menu too, and the clock runs under it.
    await player.action('more').click();
    const time = figure(page, /de jeu/);
    await expect(time).not.toHaveText(await time.innerText());
  });

  test('is dealt at the level and draw that were chosen', async ({ player, page }) => {
    await player.open({ page: 'new' });
    await page.getByRole('radio', { name: '3 cartes' }).check();
    for (const level of ['Au hasard', 'Difficile']) {
      if (level !== 'Au hasard') await openFromMenu(player, 'choose');
      await page.getByRole('radio', { name: level }).check();
      await player.action('new').click();
      await expect(page.locator('.heading')).toContainText(`${level} · Tirage 3`);
    }
    await player.action('solution').click();
    await expect(player.overlay('hint')).toContainText('peut encore être gagnée');
  });

  test('is opened from a number or a pasted board, and a wrong text gets its cause', async ({ player }) => {
    await player.open({ page: 'open' });
    const open = async (text: string) => {
      await sheet(player).getByRole('textbox').fill(text);
      await player.action('open').click();
    };
    await open('<b>12</b>');
    await expect(player.overlay('error')).toBeVisible();
    await open(BOARD_DEAL.replace('7H', '5C'));
    await expect(player.overlay('error')).toHaveText('La carte 5C figure deux fois.');
    await open(' n° 12 ');
    await player.expectPosition(dealAfter(12));
    await openFromMenu(player, 'settings');
    await player.action('open-deal').click();
    await open(BOARD);
    await player.expectPosition(positionAfter(BOARD_DEAL));
  });
});

test.describe('a win', () => {
  test.use({ viewport: QUICK.viewport });

  test('has a finale in full view, which a click or Enter skips, and leads to a new game', async ({
    player,
    page,
  }) => {
    await page.clock.install();
    await player.open({ position: LAST_CARD });
    // With the clock in hand, the cascade cannot end by itself.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await player.action('finish').click();
    await page.clock.runFor(1200);
    await expect(player.html).toHaveAttribute('data-scene', 'win');
    await expect(moveCount(player)).toHaveText('1');
    await expect(figure(page, /de jeu/)).toHaveText('0:00');
    await page.clock.runFor(100);
    await expect(player.html).not.toHaveAttribute('data-idle');
    await expect(page.locator('.outcome')).toHaveCSS('opacity', '0');
    await page.mouse.click(10, 10);
    await page.clock.runFor(200);
    await player.idle();
    await page.keyboard.press('Control+z');
    await page.clock.runFor(200);
    await player.action('finish').click();
    await page.clock.runFor(1200);
    await expect(page.locator('.outcome')).toHaveCSS('opacity', '0');
    await page.keyboard.press('Enter');
    await page.clock.runFor(200);
    await expect(page.locator('.outcome')).toHaveCSS('opacity', '1');
    await page.clock.resume();
    await player.action('new').click();
    await expect(player.html).toHaveAttribute('data-scene', 'table');
    await expect(moveCount(player)).toHaveText('0');
    await expect(player.overlay('notice')).toHaveCount(0);
  });
});

test.describe('a link', () => {
  test.use(QUICK);

  test('opens a deal or a position, with its draw, moves and language', async ({ player }) => {
    await player.open({ deal: 4294967295, draw: 3, moves: 'd d' });
    await player.expectPosition(dealAfter(4294967295, 'd d', 3));
    await player.open({ position: D, draw: 3, moves: 'd d d KC>1', lang: 'en' });
    await player.expectPosition(positionAfter(D, 'd d d KC>1', 3));
    await expect(player.html).toHaveAttribute('lang', 'en');
    await expect(player.action('undo')).toHaveText('Undo');
  });

  test('leaves the game in progress to be resumed from the menu', async ({ player, page }) => {
    await player.open({ deal: 7 });
    await player.play('d');
    await player.open({ position: formatPosition(dealAfter(8)) });
    await player.play('d d');
    await page.reload();
    await player.expectPosition(dealAfter(8, 'd d'));
    await player.action('menu').click();
    await expect(player.action('welcome-never')).toHaveCount(0);
    await player.action('resume').click();
    await player.expectPosition(dealAfter(7, 'd'));
    await page.reload();
    await player.expectPosition(dealAfter(7, 'd'));
  });
});
