import { analyse } from '../../src/coach/judge';
import { A } from '../engine/samples';
import { moves, position } from '../helpers';
import type { Player } from './support/player';
import { LAST_CARD } from './support/positions';
import { expectTotals, figure, giveUp, namedCards } from './support/table';
import { positionAfter, QUICK, sheet, winLastCard } from './support/table';
import { expect, test } from './support/test';

test.use(QUICK);

/** Two Queens for one King. The Queen of clubs hides six cards and the other two, so it is the better bet. */
const START = 'F=TJTT T=KSJHKCQDJCJS|QC/KDQH|QS/|KH/|/|/|/| S= W=';
/** The same to the eye, but here the better bet loses. */
const UNLUCKY = 'F=TJTT T=JCKCQDKDJHQH|QC/JSKS|QS/|KH/|/|/|/| S= W=';
const LOSS = 'QS>3 KH>4';

/** Loses at the first of two moves. */
async function lose(player: Player, start = START, line = LOSS) {
  await player.open({ position: start });
  await player.play(line);
  await expect(player.overlay('blocked')).toBeVisible();
}

async function openFault(player: Player) {
  await player.action('review').click();
  await player.page.locator('[data-action=moment]').first().click();
  await expect(player.overlay('review')).toContainText('Trouvez mieux');
}

async function expectRinged({ page, card }: Player, name: string) {
  const { x, width } = (await card(name).boundingBox())!;
  const centres = await page
    .locator('.marks .frame.shut')
    .evaluateAll((rings) =>
      rings.map((ring) => ring.getBoundingClientRect()).map((box) => box.x + box.width / 2),
    );
  expect(centres.filter((centre) => centre > x && centre < x + width)).not.toEqual([]);
}

test('the blocked panel and the summary show the accuracy of the command, and the solver comes second', async ({
  player,
}) => {
  const accuracy = new RegExp(`\\b${analyse(position(START), moves(LOSS)).accuracy}\\s%`);
  await lose(player);
  await expect(player.overlay('blocked')).toContainText(accuracy);
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText(accuracy);
  await expect(player.overlay('review')).toContainText(/gagnable au départ.*Coup 1\s: Dame de pique sur Roi/);
  await player.action('details').click();
  await expect(sheet(player)).toContainText(/Au coup 1, la carte retournée.* à 0\s%.*Un seul coup/);
});

test('bad luck is no fault, and offers no better move', async ({ player }) => {
  await lose(player, UNLUCKY, 'QC>3 KH>4');
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('gagnable au départ');
  await expect(player.overlay('review').locator('.dot:not(.good)')).toHaveCount(0);
  await player.action('details').click();
  await expect(sheet(player)).toContainText(/Au coup 1, la carte retournée.* à 0\s%.*Aucun coup/);
});

test('a fault is played out, tried again and mended, and the game goes on from there', async ({
  player,
  page,
}) => {
  await lose(player);
  await openFault(player);
  await expect(namedCards(player.overlay('review'))).toHaveText(['Dame de pique', 'Dame de trèfle']);
  await expectRinged(player, 'QC');
  await player.action('sequel').click();
  await player.expectPosition(positionAfter(START, 'QS>3'));
  await player.action('retry').click();
  await player.play('QS>3');
  await expect(player.overlay('review')).toContainText('Pas encore');
  await player.action('better').click();
  await expect(page.locator('[data-arrow]')).toHaveCount(1);
  await player.action('turning-point').click();
  await player.play('QC>3');
  await expect(player.overlay('review')).toContainText('Bien joué');
  await player.overlay('review').locator('[data-action=replay]').click();
  await expect(page.locator('.heading')).toContainText('Partie libre');
  await player.expectPosition(positionAfter(START, 'QC>3'));

  await giveUp(player);
  await expectTotals(player, 1, 0);
});

test('the curve is scrubbed by mouse and keyboard, and a variation leaves the game as it was', async ({
  player,
  page,
}) => {
  await lose(player);
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('gagnable');
  const slider = page.getByRole('slider');
  await slider.click({ position: { x: (await slider.boundingBox())!.width - 2, y: 5 } });
  await player.expectPosition(positionAfter(START, LOSS));
  await slider.press('Home');
  await player.expectPosition(positionAfter(START));
  await expect(slider).toHaveAttribute('aria-valuetext', /Coup 0\s: \d+\s% de chances/);
  await player.play('QC>3');
  await expect(player.overlay('review')).toContainText(/Votre variante.*vos chances/);
  await player.action('game-line').click();
  await player.action('decisions').click();
  await sheet(player).getByRole('button', { name: /^2 / }).click();
  await player.expectPosition(positionAfter(START, LOSS));
  await player.action('close').click();
  await expect(player.overlay('blocked')).toBeVisible();
});

test('a wide window lists the decisions beside the table, with runs of draws folded', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.open({ deal: 1, moves: 'AH>f d d d 8H>7', review: 0 });
  const rows = page.getByRole('list', { name: 'Les coups' }).getByRole('button');
  await expect(rows).toHaveText([
    /^1 As de cœur monte\s+\d+\s%/,
    /^2 Pioche, 3 fois/,
    /^5 8 de cœur sur 9 de trèfle/,
  ]);
});

test('a shared review opens on its moment, outlives a reload, and leaves the friend’s game alone', async ({
  player,
  page,
}) => {
  await lose(player);
  await openFault(player);
  await player.action('share').click();
  const link = await sheet(player).getByRole('textbox').inputValue();
  await player.open({ deal: 1 });
  await player.play('d');
  await page.goto(link);
  await expect(player.overlay('review')).toContainText(/Coup 1 · .*Trouvez mieux/);
  await page.reload();
  await expect(player.overlay('review')).toContainText('Trouvez mieux');
  await player.action('close').click();
  await expect(page.locator('.heading')).toContainText(/Donne n°\s1 /);
});

test('the mistake of a game given up is kept in the history and as an exercise', async ({ player, page }) => {
  // Midnight would bring the exercise a day nearer.
  await page.clock.setSystemTime('2027-03-07T09:00:00');
  await lose(player);
  await giveUp(player);
  await player.action('review').click();
  await expect(player.overlay('review')).toContainText('gagnable au départ');
  await player.action('close').click();

  await expectTotals(player, 1, 0);
  await openFault(player);
  await player.action('close').click();
  await expect(sheet(player)).toContainText('Historique');
  await player.action('close').click();

  await player.open({ page: 'training' });
  await player.action('mistake').click();
  await player.overlay('puzzle').waitFor();
  await player.play('QC>3');
  await player.action('next').click();
  await expect(player.action('mistake')).toContainText('à revoir dans 3 jours');
  await expect(page.locator('[data-action=mistake]')).toHaveCount(1);
});

test('a deal that was lost from the start has no hint, nowhere to rewind to, and no move to blame', async ({
  player,
}) => {
  await player.open({ position: A, moves: 'KC>1' });
  await expect(player.overlay('blocked')).toContainText('ne pouvait pas être gagnée');
  await expect(player.action('rewind')).toHaveCount(0);
  await player.action('fold').click();
  await player.action('hint').click();
  await expect(player.overlay('refusal')).toContainText('Aucun coup à conseiller');
  await player.overlay('blocked').locator('[data-action=review]').click();
  await expect(player.overlay('review')).toContainText('perdue dès le départ');
  await expect(player.action('turning-point')).toBeDisabled();
});

test('a win with no decision has no accuracy, and counts once even if it is won again from its review', async ({
  player,
  page,
}) => {
  await player.open({ position: LAST_CARD });
  await winLastCard(player);
  await expect(figure(page, /précision/)).toHaveCount(0);
  await player.action('review').click();
  await expect(player.action('details')).toBeVisible();
  await expect(player.action('moment')).toHaveCount(0);
  await player.action('replay').click();
  await winLastCard(player);
  await expectTotals(player, 1, 1);
});
