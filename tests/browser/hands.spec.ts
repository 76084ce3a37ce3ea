import { finger } from './support/finger';
import { expectScene, QUIET_COACH, sheet, storedBefore } from './support/inspect';
import { centre } from './support/player';
import { FINISHABLE, LAST_CARD, LONG_RUN, STALLED } from './support/positions';
import { moveCount, positionAfter, twoQueens, winLastCard } from './support/table';
import { expect, PHONE, test } from './support/test';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => storedBefore(page, QUIET_COACH));

test.describe('with a finger', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test('the second half of a double tap spares the card that the first uncovered', async ({ player }) => {
    await player.open({ position: LONG_RUN, moves: 'd' });
    const run = await player.pile('t7').boundingBox();
    await player.action('menu').click();
    const { tap, pause } = await finger(player);
    const spot = { x: run!.x + 4, y: (await centre(player.action('play'))).y };
    await tap(spot);
    await expectScene(player, 'table');
    await tap(spot);
    // Read at once: a refusal leaves by itself.
    expect(await player.overlay('refusal').count()).toBe(0);
    await expect(moveCount(player)).toHaveText('1');
    pause();
    await tap(spot);
    await expect(player.overlay('refusal')).toBeVisible();
  });

  test('and the button or the sheet that it brought, but never the same button', async ({ player }) => {
    await player.open({ position: twoQueens('QC'), moves: 'KH>4 QS>4 KH>5' });
    const { tap, pause } = await finger(player);
    const rewind = await centre(player.action('rewind'));
    await tap(rewind);
    await expect(player.overlay('hint')).toContainText('2 coups en arrière');
    await tap(rewind);
    await expect(player.overlay('hint')).toBeVisible();

    pause();
    const more = await centre(player.action('more'));
    for (const spot of [more, more]) await tap(spot);
    await expect(sheet(player)).toBeVisible();
    pause();
    await tap(more);
    await expect(sheet(player)).toHaveCount(0);

    await player.open({ deal: 1, moves: 'd d d d' });
    pause();
    const undo = await centre(player.action('undo'));
    for (const spot of [undo, undo, undo]) await tap(spot);
    await expect(moveCount(player)).toHaveText('1');
  });

  test('a tap that slides 14 px is a tap', async ({ player }) => {
    await player.open({ position: FINISHABLE });
    const { touch } = await finger(player);
    const { x, y } = await centre(player.card('9S'));
    await touch('touchStart', { x, y });
    await touch('touchMove', { x, y: y + 14 });
    await touch('touchEnd');
    await player.expectPosition(positionAfter(FINISHABLE, '9S>f'));
  });

  test('a bubble folds, gives its room back, and opens again with new words', async ({ player, page }) => {
    await player.open({ position: LONG_RUN });
    const strip = async () => (await player.card('9S').boundingBox())!.height;
    await page.keyboard.press('h');
    await player.action('dismiss').waitFor();
    const squeezed = await strip();
    await player.action('fold').click();
    await expect(player.action('dismiss')).toBeHidden();
    await expect.poll(strip).toBeGreaterThan(squeezed + 4);
    await page.keyboard.press('h');
    await expect(player.action('dismiss')).toBeVisible();
  });
});

test('a double click does not cancel the rewind that it asks for', async ({ player, page }) => {
  await player.open({ position: twoQueens('QC'), moves: 'KH>4 QS>4 KH>5' });
  const { x, y, width } = (await player.action('rewind').boundingBox())!;
  // Help has loaded, so that its bubble is there for the second click.
  await player.action('solution').click();
  await expect(player.overlay('hint')).toContainText('ne peut plus être gagnée');
  // Read within the same task: the bubble comes back whole, with no search to wait for.
  const comesBackWhole = await player.action('dismiss').evaluate(async (dismiss: HTMLElement) => {
    await Promise.resolve(dismiss.click());
    return document.querySelector('[data-overlay=blocked] [data-action=rewind]') !== null;
  });
  expect(comesBackWhole).toBe(true);
  await page.mouse.dblclick(x + width - 20, y + 20);
  await expect(player.overlay('hint')).toContainText('2 coups en arrière');
});

test('a button that is drawn afresh takes each of several quick clicks', async ({ player, page }) => {
  await player.open({ lesson: 'board' });
  const { x, y } = await centre(player.action('skip'));
  await page.mouse.dblclick(x, y);
  await expect(page.locator('.heading')).toContainText('Exercice 3/');
});

test('a drop is the move from far below a column, and says why on the stock or the waste', async ({
  player,
  page,
}) => {
  await player.open({ position: LONG_RUN });
  for (const [pile, reason] of [
    ['stock', 'ne retourne pas dans la pioche'],
    ['waste', 'ne reçoit que les cartes piochées'],
  ]) {
    await player.carry('QC', player.pile(pile));
    await page.mouse.up();
    await expect(player.overlay('refusal')).toContainText(reason);
  }
  await player.carry('QC', player.pile('t3'));
  await page.mouse.move((await centre(player.pile('t3'))).x, 620);
  await page.mouse.up();
  await player.expectPosition(positionAfter(LONG_RUN, 'QC>3'));
});

test('a King at the head of its column is passed over by the keys, and says why to a tap', async ({
  player,
  page,
}) => {
  await player.open({ position: FINISHABLE });
  await player.click(player.card('KC'));
  await expect(player.overlay('refusal')).toContainText('déjà en tête de sa colonne');
  for (const key of '11') await page.keyboard.press(key);
  await player.expectPosition(positionAfter(FINISHABLE, '9S>f'));
});

test('two passes in vain bring « Il reste un coup », and the hint, until it is closed', async ({
  player,
}) => {
  await player.open({ position: STALLED, draw: 3 });
  const notice = player.overlay('notice');
  await player.play('d d');
  await expect(notice).toHaveCount(0);
  await player.play('d');
  await expect(notice).toContainText('Il reste un coup');
  await player.play('d');
  await notice.locator('[data-action=hint]').click();
  await player.overlay('hint').waitFor();
  await player.play('d');
  await notice.locator('[data-action=dismiss]').click();
  await player.play('d d d d');
  await expect(notice).toHaveCount(0);
});

for (const key of ['n', 'Enter']) {
  test(`${key} deals again from the win screen`, async ({ player, page }) => {
    await player.open({ position: LAST_CARD });
    await winLastCard(player);
    await page.keyboard.press(key);
    await expect(player.pile('stock')).toHaveAccessibleName('Pioche, 24 cartes');
  });
}
