import { hint } from '../../src/coach/hint';
import { formatMoves } from '../../src/engine';
import { A } from '../engine/samples';
import { position } from '../helpers';
import type { Player } from './support/player';
import { LAST_CARD } from './support/positions';
import { expectTotals, figure, giveUp, namedCards } from './support/table';
import { positionAfter, QUICK, sheet, twoQueens, winLastCard } from './support/table';
import { expect, test } from './support/test';

test.use(QUICK);

const NAMES: Record<string, string> = { QC: 'Dame de trèfle', QS: 'Dame de pique' };
/** The hint cannot tell the two Queens apart. Losing with its choice is bad luck; with the other, a mistake. */
const HINTED = formatMoves(hint(position(twoQueens('QC')))!.moves).includes('QC') ? 'QC' : 'QS';
const OTHER = HINTED === 'QC' ? 'QS' : 'QC';

/** Loses at the first of two moves. */
async function lose(player: Player, winner: string, loser: string) {
  await player.open({ position: twoQueens(winner) });
  await player.play(`${loser}>3 KH>4`);
  await expect(player.overlay('blocked')).toBeVisible();
}

/** The first card that the bubble names is the first that is ringed: the one at the foot of the arrow. */
async function expectShown(player: Player, card: string) {
  await expect(namedCards(player.overlay('review')).first()).toHaveText(NAMES[card]);
  const box = (await player.card(card).boundingBox())!;
  const ring = (await player.page.locator('.marks .ring').first().boundingBox())!;
  expect(Math.abs(ring.x + ring.width / 2 - (box.x + box.width / 2))).toBeLessThan(box.width / 2);
}

test('bad luck is told as such, with the move that was played and the one that won', async ({
  player,
  page,
}) => {
  const start = twoQueens(OTHER);
  await lose(player, OTHER, HINTED);
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText(/Malchance.*Au coup 1,/);
  await expect(player.action('lesson')).toHaveCount(0);
  await player.expectPosition(positionAfter(start));
  await expectShown(player, HINTED);
  await player.action('better').click();
  await expectShown(player, OTHER);

  const slider = page.getByRole('slider');
  await slider.click({ position: { x: (await slider.boundingBox())!.width - 2, y: 5 } });
  await player.expectPosition(positionAfter(start, `${HINTED}>3 KH>4`));
  await player.action('undo').click();
  await expect(figure(page, /perdue/)).toHaveText('1/2');
  await player.play('KH>5');
  await expect(player.overlay('refusal')).toContainText('Rejouer d’ici');
  await player.action('close').click();
  await player.expectPosition(positionAfter(start, `${HINTED}>3 KH>4`));
});

test('a mistake is replayed, and the game goes on from the better move', async ({ player, page }) => {
  await lose(player, HINTED, OTHER);
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText(/Erreur · .*Au coup 1,/);
  await expect(player.action('lesson')).toBeVisible();
  await player.action('better').click();
  await expectShown(player, HINTED);
  await player.action('replay').click();
  await player.play(`${OTHER}>3`);
  await player.action('retry').click();
  await player.play(`${HINTED}>3`);
  await player.action('next').click();
  await expect(page.locator('.heading')).toContainText('Partie libre');
  await player.expectPosition(positionAfter(twoQueens(HINTED), `${HINTED}>3`));

  await giveUp(player);
  await expectTotals(player, 1, 0);
  await player.action('close').click();
  await player.action('tutorial').click();
  await expect(player.action('mistake')).toContainText('Corrigée');
});

test('the mistake of a game given up is kept in the history and as an exercise', async ({ player, page }) => {
  await lose(player, HINTED, OTHER);
  await giveUp(player);
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('Erreur');
  await player.action('close').click();

  await expectTotals(player, 1, 0);
  await expect(sheet(player)).toContainText('vous a coûté une partie');
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('Erreur');
  await player.action('close').click();
  await expect(sheet(player)).toContainText('Historique');
  await player.action('close').click();

  await player.action('tutorial').click();
  await player.action('mistake').click();
  await player.play(`${HINTED}>3`);
  await player.action('next').click();
  await expect(player.action('mistake')).toContainText('Corrigée');
  await expect(page.locator('[data-action=mistake]')).toHaveCount(1);
});

test('a deal that was lost from the start blames no move', async ({ player }) => {
  await player.open({ position: A, moves: 'KC>1' });
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('perdue dès le départ');
  await expect(player.action('turning-point')).toBeDisabled();
});

test('a game counts once, even if it is won again from its review', async ({ player }) => {
  await player.open({ position: LAST_CARD });
  await winLastCard(player);
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('Partie gagnée');
  await player.action('replay').click();
  await winLastCard(player);
  await expectTotals(player, 1, 1);
});
