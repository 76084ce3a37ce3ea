import { expect, test } from 'vitest';
import { findLesson } from '../../../src/coach/lessons';
import { cardMovesOf } from '../../../src/coach/patterns';
import { recycled } from '../../../tools/lessons/games';
import { THEMES } from '../../../tools/lessons/themes';

const choices = Object.keys(THEMES).flatMap((theme) =>
  findLesson(theme).exercises.map(({ position, right, trap }, index) => ({
    theme,
    number: index + 1,
    choice: { position: recycled(position), right: cardMovesOf(right), trap: trap.moves.at(-1) },
  })),
);

test.each(choices)('$theme $number fits its lesson', ({ theme, choice }) => {
  expect(THEMES[theme].tempts(choice.position, choice.trap)).toBe(true);
  expect(THEMES[theme].shows(choice)).toBe(true);
});
