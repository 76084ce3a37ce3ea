import { B } from '../engine/samples';
import { fixtureRows } from '../helpers';
import { holdBack, isStored, QUIET_COACH, settingsOf, storedBefore } from './support/inspect';
import type { Player } from './support/player';
import { moveCount, namedCards, ONE_WAY, positionAfter, QUICK } from './support/table';
import { HASTY, TRAP } from './support/table';
import { expect, test } from './support/test';

test.use(QUICK);

async function askForMove(player: Player) {
  await player.action('hint').click();
  await player.action('next').click();
  await player.action('next').click();
}

/** The worker answers in order: once the solution has come, so has all that was asked before. */
async function waitForWorker(player: Player) {
  await player.action('solution').click();
  await expect(player.overlay('hint')).toContainText('être gagnée');
}

/** Gives the text of every bubble shown from now on, however briefly. */
async function recordBubbles({ page }: Player) {
  const seen = await page.evaluateHandle(() => {
    const texts = new Set<string | null>();
    const note = () =>
      document.querySelectorAll('.bubble').forEach((bubble) => texts.add(bubble.textContent));
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return texts;
  });
  return () => seen.evaluate((texts) => [...texts]);
}

test('a hint gives the idea, the card, then the move, and the game that hints win is marked as helped', async ({
  player,
  page,
}) => {
  await player.open({ position: ONE_WAY });
  const bubble = player.overlay('hint');
  await player.action('hint').click();
  await expect(bubble).toBeVisible();
  await expect(namedCards(bubble)).toHaveCount(0);
  await expect(page.locator('.marks :is(.ring, [data-arrow])')).toHaveCount(0);
  await player.action('hint').click();
  await expect(bubble).toContainText('Regardez');
  await expect(page.locator('.marks .ring')).toHaveCount(1);
  await player.action('hint').click();
  await expect(page.locator('[data-arrow="1"]')).toHaveCount(1);
  await player.action('play').click();
  await expect(moveCount(player)).toHaveText('1');
  while ((await player.action('finish').count()) === 0) {
    if ((await player.overlay('hint').count()) === 0) for (const key of 'hhh') await page.keyboard.press(key);
    const before = await moveCount(player).innerText();
    await player.action('play').click();
    await expect(moveCount(player)).not.toHaveText(before);
  }
  await player.action('finish').click();
  await expect(page.getByText('Votre première victoire')).toBeVisible();
  expect(await isStored(page, 'helped')).toBe(true);
});

test('a hint goes on with its plan, until it is closed', async ({ player, page }) => {
  await player.open({ position: B, draw: 3 });
  await askForMove(player);
  await player.action('play').click();
  await expect(moveCount(player)).toHaveText('1');
  await expect(player.action('play')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.overlay('hint')).toHaveCount(0);
  await player.action('hint').click();
  await player.action('play').click();
  await expect(moveCount(player)).toHaveText('3');
});

test('a hint that comes after a move is never shown', async ({ player, page }) => {
  const release = await holdBack(page, 'worker');
  await storedBefore(player.page, QUIET_COACH);
  await player.open({ deal: 7 });
  const bubbles = await recordBubbles(player);
  await player.action('hint').click();
  await player.play('d');
  await expect(moveCount(player)).toHaveText('1');
  release();
  await waitForWorker(player);
  expect((await bubbles()).filter((text) => !text?.includes('La solution voit'))).toEqual([]);
});

test('the solution is stepped, played, paused and taken over', async ({ player, page }) => {
  await page.clock.install();
  await player.open({ position: fixtureRows('games.tsv')[0].deal });
  await player.action('solution').click();
  await expect(player.overlay('hint')).toContainText(/voit les cartes cachées.*peut encore être gagnée/);
  await player.action('next').click();
  await expect(moveCount(player)).not.toHaveText('0');

  const expectStill = async () => {
    await expect(player.action('pause')).toHaveCount(0);
    const count = await moveCount(player).innerText();
    await page.clock.fastForward(10_000);
    await expect(moveCount(player)).toHaveText(count);
  };
  await player.action('play').click();
  await expect(player.action('pause')).toBeVisible();
  await expect(moveCount(player)).not.toHaveText(await moveCount(player).innerText());
  await player.action('pause').click();
  await expectStill();
  await player.action('play').click();
  await player.play('d');
  await expect(player.action('next')).toHaveCount(0);
  await expectStill();
});

test('a setting warns as soon as the game is lost', async ({ player }) => {
  await storedBefore(player.page, settingsOf({ warnWhenLost: true }));
  await player.open({ position: TRAP });
  await player.play('QS>5');
  await expect(player.overlay('coach')).toContainText('ne peut plus être gagnée');
  await player.action('rewind').click();
  await player.expectPosition(positionAfter(TRAP));
});

test('the coach names the card, moves none, and offers a better plan, its lesson, or an undo', async ({
  player,
  page,
}) => {
  await player.open({ position: HASTY });
  await player.click(player.card('5D'));
  const remark = player.overlay('coach');
  await expect(remark).toContainText('ne peut plus redescendre');
  await expect(namedCards(remark)).toHaveText(['5 de carreau', '4 de carreau']);
  expect((await page.locator('.dock').boundingBox())?.height).toBe(0);
  const [words, stock] = await Promise.all([remark, player.pile('stock')].map((part) => part.boundingBox()));
  expect(words.y + words.height).toBeLessThanOrEqual(stock.y);
  await expect(remark.locator('[data-action=undo]')).toBeVisible();
  await player.action('better').click();
  await player.expectPosition(positionAfter(HASTY));
  await expect(page.locator('[data-arrow="1"]')).toBeVisible();
  await player.action('lesson').click();
  await expect(player.overlay('lesson')).toBeVisible();
  await page.goBack();
  await player.action('dismiss').click();
  await expect(remark).toHaveCount(0);
});

test('a setting gives the whole hint at once, and one press plays it with its draws', async ({ player }) => {
  await storedBefore(player.page, settingsOf({ wholeHint: true }));
  await player.open({ position: B, draw: 3 });
  await player.action('hint').click();
  await player.action('play').click();
  await player.action('play').click();
  await player.expectPosition(positionAfter(B, 'KD>1 d QC>1', 3));
});

test('a move that the player prefers is compared with the hint, and played only on demand', async ({
  player,
}) => {
  await player.open({ position: HASTY });
  await askForMove(player);
  await player.action('why-not').click();
  await player.play('5D>f');
  await expect(player.overlay('hint')).toContainText('ne peut plus redescendre');
  await expect(player.overlay('hint').locator('[data-rule=safe-home]')).toBeVisible();
  await player.expectPosition(positionAfter(HASTY));
  await player.action('play-mine').click();
  await player.expectPosition(positionAfter(HASTY, '5D>f'));
});
