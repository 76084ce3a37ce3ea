import type { LessonData } from './format';

export const dontRushHome = {
  id: 'dont-rush-home',
  chapter: 'tips',
  title: 'lessons.dontRushHome.title',
  summary: 'lessons.dontRushHome.summary',
  exercises: [
    {
      // Deal 25156.
      position: 'F=247T T=|KHQCJHTC9D8C7D6C5D4C/|/|KCQHJCTH9C8D7C6D5C/|JS/|KDQSJD/|/KS8H3C|TD S= W=QD9H',
      right: 'TD>4',
      cards: { host: 'JS', guest: 'TD' },
      spotlight: 'TD JS',
      prompts: ['lessons.dontRushHome.jack.prompt'],
      success: 'lessons.dontRushHome.jack.success',
      trap: { moves: 'JS>f', stuck: 'TD JS', why: 'lessons.dontRushHome.jack.trap' },
    },
    {
      // Deal 4303.
      position: 'F=4668 T=|KCQDJCTH9C8D/|KHQCJDTC9D8C7H6C/|JHTS9H/|9S/|KDQS/5C|JS/7DKSQHTD|8H7C S= W=',
      right: '8H>4',
      cards: { host: '9S', guest: '8H' },
      spotlight: '9S 8H',
      prompts: ['lessons.dontRushHome.nine.prompt'],
      success: 'lessons.dontRushHome.nine.success',
      trap: { moves: '9S>f', stuck: '8H 9S', why: 'lessons.dontRushHome.nine.trap' },
    },
    {
      // Deal 1241.
      position: 'F=6488 T=|KHQSJHTC9D8C/|KC/|9H/|KDQCJD/|JC/|KSQHJSTD9S8D/7C7D9C5DTSQD|6D S= W=TH',
      right: '8S>3 7S>6 6D>6',
      cards: { host: '9H', guest: '6D', eight: '8S', seven: '7S' },
      spotlight: '9H 6D fS',
      prompts: [
        'lessons.dontRushHome.ladder.prompt',
        'lessons.dontRushHome.ladder.then',
        'lessons.dontRushHome.ladder.last',
      ],
      success: 'lessons.dontRushHome.ladder.success',
      trap: { moves: '9H>f', stuck: '6D 8S', why: 'lessons.dontRushHome.ladder.trap' },
    },
  ],
} as const satisfies LessonData;
