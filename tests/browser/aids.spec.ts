import { dealPosition, formatCard } from '../../src/engine';
import { holdBack, isStored } from './support/inspect';
import type { Player } from './support/player';
import { figure, positionAfter, QUICK, toggle, TRAP } from './support/table';
import { expect, test } from './support/test';

test.use(QUICK);

const trayCards = ({ page }: Player, selector = '') =>
  page
    .locator(`[data-tray-card]${selector}`)
    .evaluateAll((cards) => cards.map((card) => card.dataset.trayCard));

test('the tray shows the stock cards seen so far, in order, and is no help', async ({ player }) => {
  const stock = dealPosition(1, 3).stock.map(formatCard);
  await player.open({ deal: 1, draw: 3 });
  await player.action('stock-tray').click();
  await expect(player.page.locator('.tray-card.back')).toHaveCount(24);
  await player.play('d d');
  await expect.poll(() => trayCards(player)).toEqual(stock.slice(0, 6));
  expect(await trayCards(player, '[data-reachable]')).toEqual([stock[2], stock[5]]);
  await player.play('d d d d d d d');
  await expect.poll(() => trayCards(player)).toEqual(stock);
  expect(await isStored(player.page, 'helped')).toBe(false);
  await player.action('stock-tray').click();
  await expect.poll(() => trayCards(player)).toEqual([]);
});

test('a hint says when its card has not been seen, until a pass has shown it', async ({ player, page }) => {
  await player.open({ position: 'F=TTTT T=KSQSKCJHJSJC|QC/KDJD|QD/|/|/|/|/| S=KHQH W=' });
  for (const key of 'hh') await page.keyboard.press(key);
  await expect(player.overlay('hint')).toContainText(/dans la pioche.*pas encore vu/);
  await page.keyboard.press('Escape');
  await player.play('d d');
  for (const key of 'hh') await page.keyboard.press(key);
  await expect(player.overlay('hint')).toContainText('est dans la défausse');
  await expect(player.overlay('hint')).not.toContainText('pas encore vu');
});

test('the gauge is off by default, follows the game, and counts as help', async ({ player, page }) => {
  await player.open({ position: TRAP });
  await expect(figure(page, /chances$/)).toHaveCount(0);
  await toggle(player, 'Jauge des chances');
  await expect(figure(page, /chances$/)).toHaveText(/\d\s%/);
  const before = await figure(page, /chances$/).innerText();
  await player.play('QS>5');
  await expect(figure(page, /chances$/)).not.toHaveText(before);
  expect(await isStored(player.page, 'helped')).toBe(true);
});

test('a long search shows its progress, can be stopped, and reaches a verdict', async ({ player, page }) => {
  const release = await holdBack(page, 'worker');
  await player.open({ deal: 2074, draw: 3 });
  await player.action('solution').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Arrêter' }).click();
  await expect(player.overlay('hint')).toHaveCount(0);
  release();
  await player.action('solution').click();
  await expect(player.overlay('hint')).toContainText('peut encore être gagnée');
});

test('a lost game leads to its review, and a rewind to the way on', async ({ player }) => {
  await player.open({ position: TRAP });
  await player.play('QS>5 d');
  await player.action('solution').click();
  await expect(player.overlay('hint')).toContainText('ne peut plus être gagnée');
  await player.overlay('hint').locator('[data-action=review]').click();
  await expect(player.overlay('review')).toContainText('gagnable au départ');
  await player.action('close').click();
  await player.action('rewind').click();
  await player.expectPosition(positionAfter(TRAP));
  await expect(player.overlay('hint').locator('[data-action=review]')).toBeVisible();
  await player.action('next').click();
  await expect(player.overlay('hint')).toContainText('retourner une carte');
});
