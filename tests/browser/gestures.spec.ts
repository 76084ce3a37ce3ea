import { MIDGAME } from '../engine/samples';
import { finger } from './support/finger';
import { dealAfter } from './support/inspect';
import { centre } from './support/player';
import { moveCount, positionAfter, QUICK } from './support/table';
import { expect, PHONE, test } from './support/test';

/** 9H can go home, or on either black 10. The card under it can go home too. */
const CHOICES = 'F=9989 T=TD|9H/|TC/|TS/|KC/|/|/| S=JCQCJDQDKDTHJHQHKHJSQSKS W=';

test.describe('with a mouse', () => {
  test.use(QUICK);

  test('a drag that comes back plays nothing; a click that drifts plays, and each further one moves the card on', async ({
    player,
    page,
  }) => {
    await player.open({ position: CHOICES });
    const { x, y } = await centre(player.card('9H'));
    for (const reach of [40, 6]) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x, y + reach);
      await page.mouse.move(x + 4, y + 6);
      await page.mouse.up();
      await player.idle();
      await player.expectPosition(positionAfter(CHOICES, reach === 6 ? '9H>f' : ''));
    }
    for (const pile of ['t2', 't3', 'fH']) {
      await player.click(player.card('9H'));
      await expect(player.pile(pile).locator('[data-card="9H"]')).toBeAttached();
    }
  });

  test('a double click plays one card, but draws twice', async ({ player, page }) => {
    await player.open({ position: CHOICES });
    for (const target of [player.card('9H'), player.pile('stock')]) {
      const { x, y } = await centre(target);
      await page.mouse.dblclick(x, y);
    }
    await player.expectPosition(positionAfter(CHOICES, '9H>f d d'));
  });

  test('a right click sends the safe cards home as one turn', async ({ player, page }) => {
    await player.open({ position: CHOICES });
    const { x, y } = await centre(player.pile('t7'));
    await page.mouse.click(x, y, { button: 'right' });
    await player.expectPosition(positionAfter(CHOICES, '9H>f TD>f TC>f TS>f'));
    await page.mouse.click(x, y, { button: 'right' });
    await expect(player.overlay('refusal')).toHaveText('Aucune carte ne peut monter sans risque.');
    await player.action('undo').click();
    await player.expectPosition(positionAfter(CHOICES));
  });

  test('a refused card comes back with the reason, which the next move clears', async ({ player, page }) => {
    await page.clock.install();
    await player.open({ position: MIDGAME });
    await page.clock.pauseAt(Date.now() + 3_600_000);
    for (const [move, reason] of [
      ['6H>5', 'Seul un Roi peut occuper une colonne vide.'],
      ['6H>1', /Il faut alterner les couleurs/],
    ] as const) {
      await player.play(move);
      await expect(player.overlay('refusal')).toHaveText(reason);
    }
    await player.expectPosition(positionAfter(MIDGAME));
    await player.play('d');
    await expect(player.overlay('refusal')).toHaveCount(0);
  });
});

test.describe('with cards in motion', () => {
  test.use({ viewport: QUICK.viewport });

  test('40 quick clicks on the stock are 40 moves', async ({ player, page }) => {
    await player.open({ deal: 1 });
    const { x, y } = await centre(player.pile('stock'));
    for (let click = 1; click <= 40; click++) await page.mouse.click(x, y);
    await expect(moveCount(player)).toHaveText('40');
    await player.expectPosition(dealAfter(1, 'd '.repeat(40)));
    await player.idle();
  });
});

test.describe('with a finger', () => {
  test.use(PHONE);

  test('a run is dragged whole, a cancelled touch sends it back, and a tap just after a flick counts', async ({
    player,
  }) => {
    await player.open({ position: MIDGAME });
    expect((await player.card('8H').boundingBox())!.width).toBeGreaterThanOrEqual(51);
    const { touch, tap } = await finger(player);
    const [from, to] = [await centre(player.card('KS')), await centre(player.pile('t5'))];
    for (const ending of ['touchCancel', 'touchEnd'] as const) {
      await touch('touchStart', from);
      await touch('touchMove', { x: from.x + 20, y: from.y + 20 });
      await touch('touchMove', to);
      await touch(ending);
      await player.idle();
      await player.expectPosition(positionAfter(MIDGAME, ending === 'touchEnd' ? 'KS>5' : ''));
    }
    const undo = await centre(player.action('undo'));
    await touch('touchStart', to);
    for (let step = 1; step <= 8; step++) await touch('touchMove', { x: to.x, y: to.y + 40 * step });
    await touch('touchEnd');
    await tap(undo);
    await player.expectPosition(positionAfter(MIDGAME));
  });

  test('a double tap plays one card', async ({ player }) => {
    await player.open({ position: CHOICES });
    const { touch } = await finger(player);
    const [card, stock] = [await centre(player.card('9H')), await centre(player.pile('stock'))];
    for (const point of [card, card, stock]) {
      await touch('touchStart', point);
      await touch('touchEnd');
    }
    await player.expectPosition(positionAfter(CHOICES, '9H>f d'));
  });
});
