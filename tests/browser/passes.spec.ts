import { solve } from '../../src/solver';
import { isStored, reload, savedGames, sheet } from './support/inspect';
import { figure, QUICK } from './support/table';
import { expect, test } from './support/test';

test.use(QUICK);

/** The Jack of spades, which alone can be played, comes first. */
const TWO_CARDS = 'F=TQQT T=|/|/|/|/|/|KC/JCKHKSKD|QC S=JSQS W=';

test('the stock counts its passes, and the last one ends in a block that is reviewed without grades', async ({
  player,
  page,
}) => {
  await player.open({ position: TWO_CARDS, passes: 2 });
  await expect(player.pile('stock')).toHaveAccessibleName('Pioche, 2 cartes, 2 tours restants');
  await page.keyboard.press('h');
  await expect(player.overlay('hint')).toContainText('Piochez');
  await player.action('play').click();
  await player.play('d d');
  await reload(player);
  await expect(player.pile('stock')).toContainText('1 tour');
  await player.play('d d d');
  await expect(player.overlay('refusal')).toContainText('dernier tour');
  await expect(player.html).toHaveAttribute('data-status', 'blocked');
  await player.overlay('blocked').locator('[data-action=review]').click();
  await expect(player.overlay('review')).toContainText('pas notée');
  await expect(player.overlay('review')).not.toContainText('%');

  await player.open({ deal: 1, draw: 3, passes: 3, moves: `AH>f${' d'.repeat(18)}`, review: 0 });
  await expect(player.overlay('review')).toContainText('jusqu’au coup 7');
  await player.action('turning-point').click();
  await expect(player.overlay('review')).toContainText('Coup 7');
});

test('Vegas is dealt winnable, and its total is carried over until it is reset', async ({ player, page }) => {
  await player.open({ page: 'new' });
  await sheet(player).getByRole('radio', { name: 'Vegas cumulé' }).click();
  await expect(sheet(player).getByRole('radio', { name: '1 tour' })).toBeChecked();
  await player.action('new').click();
  await expect(figure(page, /points/)).toContainText('−52');
  const [{ start }] = await savedGames(page);
  expect([start.passes, solve(start).verdict]).toEqual([1, 'winnable']);

  await player.idle();
  await player.play('d');
  await player.action('undo').click();
  await expect(player.overlay('notice')).toContainText('compte comme une aide');
  await player.useTool('new');
  await expect(figure(page, /cumul/)).toContainText('−104');

  await player.open({ page: 'stats' });
  await expect(page.locator('.running-total')).toContainText('−52');
  await player.action('reset-vegas').click();
  await expect(page.locator('.running-total .numeral')).toHaveText('0');
});

test('with limited passes the tray is help, once it shows a card', async ({ player, page }) => {
  await player.open({ deal: 1, passes: 3 });
  await player.action('stock-tray').click();
  await player.play('AH>f');
  expect(await isStored(page, 'helped')).toBe(false);
  await player.play('d');
  await page.locator('[data-tray-card]').click();
  await expect(player.overlay('refusal')).toContainText('touchez la pioche');
  expect(await isStored(page, 'helped')).toBe(true);
});
