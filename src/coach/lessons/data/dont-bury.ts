import type { LessonData } from './format';

export const dontBury = {
  id: 'dont-bury',
  chapter: 'tips',
  title: 'lessons.dontBury.title',
  summary: 'lessons.dontBury.summary',
  exercises: [
    {
      // Deal 42816.
      position:
        'F=50J2 T=|KC/8C|QSJDTC9D/|KSQDJCTD9S8D7C6D5S4D3S2D/|KHQC/|5D4S3D/KDAD|7S/QH8S|6C S=9C W=JS7DTS6S',
      right: '6C>f',
      cards: { small: '6C', run: '5D' },
      spotlight: '6C fC',
      prompts: ['lessons.dontBury.six.prompt'],
      success: 'lessons.dontBury.six.success',
      trap: { moves: '5D>7', stuck: '6C 5D', why: 'lessons.dontBury.six.trap' },
    },
    {
      // Deal 40302.
      position:
        'F=3257 T=|KSQHJCTD9S8D/6H|8S/|7H6C5D/JDKH|KDQSJHTS9D8C7D/KCQC|5C4D/TH6D4C3D|JS/|9C S= W=TC9H7CQD8H',
      right: '8S>f',
      cards: { small: '8S', run: '7H' },
      spotlight: '8S 7H',
      prompts: ['lessons.dontBury.eight.prompt'],
      success: 'lessons.dontBury.eight.success',
      trap: { moves: '7H>2', stuck: '8S 7H', why: 'lessons.dontBury.eight.trap' },
    },
    {
      // Deal 49917.
      position:
        'F=9052 T=|KDQCJH/|KH/|9D8S7H6S5D/7S6HAD|TH/KS7D2DKC|6D/5S3STS4SJD|QDJCTD9S8D/8H|TC S=9HJSQHQS3D W=4D',
      right: 'TC>f',
      cards: { small: 'TC', run: '9D' },
      spotlight: 'TC 9D',
      prompts: ['lessons.dontBury.ten.prompt'],
      success: 'lessons.dontBury.ten.success',
      trap: { moves: '9D>7', stuck: 'TC 9D', why: 'lessons.dontBury.ten.trap' },
    },
  ],
} as const satisfies LessonData;
