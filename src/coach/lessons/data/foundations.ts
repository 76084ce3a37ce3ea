import type { LessonData } from './format';

export const foundations = {
  id: 'foundations',
  chapter: 'rules',
  title: 'lessons.foundations.title',
  summary: 'lessons.foundations.summary',
  exercises: [
    {
      // Deal 5.
      position:
        'F=0000 T=|4D/2C|8S/8D3D|2D/9SAHTD|6C/JH7H9D5H|9C/KSQD3SJCQH|AD/JS3C4H2SJDKD|7C S=ASKH5S5D8H6D6S2HAC5C4S6H7STCKC9H8C7DQSTSTH3HQC4C W=',
      right: 'AD>f 2D>f 3D>f',
      cards: { ace: 'AD', two: '2D', three: '3D' },
      spotlight: 'AD 2D 3D fD',
      prompts: [
        'lessons.foundations.order.prompt',
        'lessons.foundations.order.then',
        'lessons.foundations.order.last',
      ],
      success: 'lessons.foundations.order.success',
    },
    {
      // Deal 71.
      position:
        'F=0022 T=|/9H|QH/ACAD|8D/KSTDJC|4H/JS5SQS5C|3H/9C2C3S7D6S|4D/6HKH7C8HJD3C|3D S=2D8C4CTC9S W=JH6C7HTSQD5HKDKC7S4S9DQCTH6D5D8S',
      right: '3H>f',
      cards: { two: '2H', right: '3H', wrong: '3D' },
      spotlight: '3H 3D fH',
      prompts: ['lessons.foundations.suit.prompt'],
      success: 'lessons.foundations.suit.success',
      refused: { move: '3D>f', why: 'lessons.foundations.suit.refused' },
    },
  ],
} as const satisfies LessonData;
