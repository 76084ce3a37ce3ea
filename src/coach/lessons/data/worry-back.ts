import type { LessonData } from './format';

export const worryBack = {
  id: 'worry-back',
  chapter: 'rules',
  title: 'lessons.worryBack.title',
  summary: 'lessons.worryBack.summary',
  exercises: [
    {
      // Deal 156.
      position:
        'F=0402 T=|4S/QH|7H/TC9D|5S/6C6H7S|2C/ACKD6S|TS/5DAH8DJS2H|3C/9C9H3S5H4C6D|8H S=9SQCJH W=QSKC5CKS3HJC8SJDKH8CTHTD4H7CQD7D',
      right: '4D>3 3C>3',
      cards: { four: '4D', five: '5S', three: '3C' },
      spotlight: '4D 5S 3C',
      prompts: ['lessons.worryBack.down.prompt', 'lessons.worryBack.down.then'],
      success: 'lessons.worryBack.down.success',
    },
  ],
} as const satisfies LessonData;
