// The kinds of fault, and of good move. Imports no code, so that the page can name them without loading the judge.
import type { LessonId } from './lessons/types';

/** The lesson that teaches each, if one does. */
export const LESSON_OF_THEME = {
  'reveal-first': 'reveal-first',
  'deepest-column': 'deepest-column',
  'empty-for-king': 'empty-for-king',
  'look-before-drawing': 'look-before-drawing',
  'dont-bury': 'dont-bury',
  'dont-rush-home': 'dont-rush-home',
  'draw-with-purpose': 'draw-with-purpose',
  'split-a-run': 'split-a-run',
  'worry-back': 'worry-back',
  'keep-a-place': undefined,
  twins: undefined,
  'which-king': 'which-king',
  regroup: 'regroup',
  'look-through-stock': 'look-through-stock',
} as const satisfies Record<string, LessonId | undefined>;

export type Theme = keyof typeof LESSON_OF_THEME;

export const THEMES = Object.keys(LESSON_OF_THEME) as readonly Theme[];
