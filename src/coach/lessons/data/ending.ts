import type { LessonData } from './format';

export const ending = {
  id: 'ending',
  chapter: 'rules',
  title: 'lessons.ending.title',
  summary: 'lessons.ending.summary',
  exercises: [
    {
      position: 'F=TQJT T=|KC/|/KDJC|QC/|QH/KHJS|QS/|KS/| S= W=',
      right: 'QH>f',
      cards: { queen: 'QH' },
      spotlight: 'QH fH',
      prompts: ['lessons.ending.block.prompt'],
      success: 'lessons.ending.block.success',
    },
    {
      position: 'F=QKJK T=|/|/|KCQH/|/|KH/|/| S= W=',
      right: 'QH>f KC>f KH>f',
      spotlight: 'QH KC KH',
      prompts: ['lessons.ending.win.prompt', 'lessons.ending.win.then', 'lessons.ending.win.last'],
      success: 'lessons.ending.win.success',
    },
  ],
} as const satisfies LessonData;
