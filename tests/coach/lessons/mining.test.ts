import { expect, test } from 'vitest';
import { findLesson } from '../../../src/coach/lessons';
import { cardMovesOf } from '../../../src/coach/patterns';
import { seededRandom } from '../../../src/engine';
import { winsBlind } from '../../../tools/lessons/choices';
import { THEMES } from '../../../tools/lessons/themes';

const choices = Object.keys(THEMES).flatMap((theme) =>
  findLesson(theme).exercises.map(({ position, right, trap }, index) => ({
    theme,
    number: index + 1,
    choice: { position, right: cardMovesOf(right), trap: trap.moves.at(-1) },
  })),
);

test.each(choices)('$theme $number fits its lesson, and does not rest on luck', ({ theme, choice }) => {
  expect(THEMES[theme].tempts(choice.position, choice.trap)).toBe(true);
  expect(THEMES[theme].shows(choice)).toBe(true);
  const wins = winsBlind(choice, seededRandom(1));
  expect(wins.right).toBeGreaterThan(wins.trap);
});
