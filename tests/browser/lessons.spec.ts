import { CHAPTERS, type Exercise, findLesson, type Lesson, LESSONS } from '../../src/coach/lessons';
import { formatMoves } from '../../src/engine';
import type { Player } from './support/player';
import { expectTotals, moveCount, ONE_WAY } from './support/table';
import { positionAfter, QUICK, sheet } from './support/table';
import { expect, test } from './support/test';

test.use({ ...QUICK, viewport: { width: 390, height: 664 } });

/** The cards that the bubble names and also covers. */
function coveredCards() {
  const bubble = document.querySelector('[data-overlay=lesson]')!;
  const over = bubble.getBoundingClientRect();
  const named = [...bubble.querySelectorAll('.chip .unseen')].map((name) => name.textContent);
  return [...document.querySelectorAll<HTMLElement>('[data-card]')]
    .filter((card) => {
      const { left, right, top, bottom } = card.getBoundingClientRect();
      const under = left < over.right && right > over.left && top < over.bottom && bottom > over.top + 1;
      return under && named.includes(card.ariaLabel);
    })
    .map((card) => card.dataset.card);
}

async function expectCardsInSight(player: Player) {
  expect(await player.page.evaluate(coveredCards)).toEqual([]);
}

async function solve(player: Player, { position, right }: Exercise) {
  await player.expectPosition(position);
  for (const move of right) {
    await expectCardsInSight(player);
    await player.play(formatMoves([move]));
  }
  await expect(player.action('next')).toBeVisible();
  await expectCardsInSight(player);
}

async function finish(player: Player, { exercises }: Lesson) {
  for (const exercise of exercises) {
    if (exercise !== exercises[0]) await player.action('next').click();
    await solve(player, exercise);
  }
}

const stars = (count: number) => ({ name: new RegExp(`^${count} étoiles? sur 3`) });

for (const { id } of CHAPTERS) {
  test(`the chapter ${id} is finished on an upright phone`, async ({ player }) => {
    const lessons = LESSONS.filter(({ chapter }) => chapter === id);
    await player.open({ lesson: lessons[0].id });
    for (const lesson of lessons) {
      if (lesson !== lessons[0]) await player.action('next').click();
      await finish(player, lesson);
      await expect(player.overlay('lesson').getByRole('img', stars(3))).toBeVisible();
      await expect(player.action('puzzles')).toHaveCount(id === 'rules' ? 0 : 1);
    }
  });
}

test.describe('on a phone on its side', () => {
  test.use({ viewport: { width: 844, height: 340 } });
  const RULES = LESSONS.filter(({ chapter }) => chapter === LESSONS[0].chapter);

  test('a newcomer goes through the rules, then gets an easy game', async ({ player, page }) => {
    await player.open();
    await player.action('tutorial').click();
    for (const lesson of RULES) {
      await finish(player, lesson);
      await player.action('next').click();
    }
    await expect(page.locator('.heading')).toContainText('Facile · Tirage 1');
    await expect(moveCount(player)).toHaveText('0');
  });

  test('the last lesson leads to the diploma, and on to the puzzles', async ({ player }) => {
    const last = LESSONS.at(-1)!;
    await player.open({ lesson: last.id });
    await finish(player, last);
    await player.action('next').click();
    await expect(sheet(player)).toContainText('Dernière leçon réussie');
    await expect(sheet(player)).toContainText(`Encore ${LESSONS.length - 1} leçons`);
    await player.action('close').click();
    await player.action('puzzles').click();
    await expect(player.overlay('puzzle')).toBeVisible();
  });
});

test('a trap shows its cost, and takes a star, which the map remembers', async ({ player, page }) => {
  const lesson = findLesson('reveal-first')!;
  await player.open({ lesson: lesson.id });
  await player.play(formatMoves(lesson.exercises[0].trap!.moves));
  await expect(player.overlay('lesson')).toContainText('C’était le piège');
  await expect(player.action('next')).toHaveCount(0);
  await expectCardsInSight(player);
  await player.action('retry').click();
  await finish(player, lesson);
  await player.open({ page: 'lessons' });
  await expect(page.locator(`[data-lesson=${lesson.id}]`).getByRole('img', stars(2))).toBeVisible();
  await expect(sheet(player)).toContainText('1 leçon terminée');
});

test('the rules lead to a lesson, which leaves the game and the statistics alone', async ({ player }) => {
  await player.open({ position: ONE_WAY });
  await player.play('QC>2');
  await player.useTool('rules');
  const links = sheet(player).locator('[data-action=lesson]');
  await expect(links.first()).toBeVisible();
  const linked = LESSONS.filter(({ chapter }) => chapter === 'rules' || chapter === 'tips');
  expect(new Set(await links.allTextContents()).size).toBe(linked.length);
  await sheet(player).getByRole('navigation').getByRole('button').last().click();
  await expect(sheet(player).getByRole('heading', { level: 3 }).last()).toBeInViewport();
  await links.filter({ hasText: 'La fin de la partie' }).click();
  await finish(player, findLesson('ending')!);
  await player.useTool('resume');
  await player.expectPosition(positionAfter(ONE_WAY, 'QC>2'));
  await expectTotals(player, 0, 0);
});

test('a skipped exercise is said to be left, and earns the stars once it is done', async ({
  player,
  page,
}) => {
  const { id, exercises } = findLesson('kings')!;
  const stop = page.locator(`[data-lesson=${id}]`);
  await player.open({ lesson: id });
  await player.action('skip').click();
  await solve(player, exercises[1]);
  await expect(player.overlay('lesson')).toContainText('Il reste l’exercice 1');
  await player.open({ page: 'lessons' });
  await expect(stop.getByRole('img', stars(0))).toBeVisible();
  await expect(stop).toContainText('Il reste l’exercice 1');
  await stop.click();
  await solve(player, exercises[0]);
  await expect(player.overlay('lesson').getByRole('img', stars(3))).toBeVisible();
});

test('off the script, the hint goes on from there, and the judge explains a loss', async ({ player }) => {
  await player.open({ lesson: 'reveal-first' });
  await player.play('KH>1');
  await expect(player.overlay('lesson')).toContainText('Rien n’est perdu');
  await player.action('hint').click();
  await expect(player.overlay('lesson')).toContainText('D’ici, jouez la Dame de trèfle');
  await player.play('QS>1');
  await expect(player.overlay('lesson')).toContainText('prend la place de la Dame de trèfle');
});
