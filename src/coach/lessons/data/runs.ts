import type { LessonData } from './format';

export const runs = {
  id: 'runs',
  chapter: 'rules',
  title: 'lessons.runs.title',
  summary: 'lessons.runs.summary',
  exercises: [
    {
      // Deal 38.
      position:
        'F=00AA T=|KC/8D|5S/2S5H|5D/JDAC|KH/AD4SQHJC|KS/3S6H5C2H|JSTD/8C7C3D8SQS4C|9S8H7S S=JH6D3C7H7DQDQC3HKD2C4D6CTC4H2D9D W=THTS9C6S9H',
      right: '9S>6',
      cards: { nine: '9S', ten: 'TD' },
      spotlight: '9S 8H 7S TD',
      prompts: ['lessons.runs.whole.prompt'],
      success: 'lessons.runs.whole.success',
    },
    {
      // Deal 2864.
      position:
        'F=00A4 T=|TD/9C|3H2C/4C9D|8C/7DAC|7C/KS2H4HKD|8S/8H6H8DQC6C|5S4D3C/7S9S3DAD7HJC|5C S=KHTC5D2DQDJH6D6SQHJDQS9HJS5HTHTSKC W=',
      right: '4D>7',
      cards: { four: '4D', five: '5C' },
      spotlight: '4D 3C 5C',
      prompts: ['lessons.runs.part.prompt'],
      success: 'lessons.runs.part.success',
    },
  ],
} as const satisfies LessonData;
