import type { LessonData } from './format';

export const kings = {
  id: 'kings',
  chapter: 'rules',
  title: 'lessons.kings.title',
  summary: 'lessons.kings.summary',
  exercises: [
    {
      // Deal 325.
      position:
        'F=0200 T=|/9C|7S/9H2C|3S/AHKC3H|KD/5H4SQC4H|TH/6CKH7H8S7C|9D/2H3D8CTCJHJS|QH S=2SQSJCJD4C5S7D6HTD4DACAS5D5CKS W=TS3C6S8H9S6DQD8D',
      right: 'KD>1',
      cards: { king: 'KD', queen: 'QH' },
      spotlight: 'KD QH t1',
      prompts: ['lessons.kings.alone.prompt'],
      success: 'lessons.kings.alone.success',
      refused: { move: 'QH>1', why: 'lessons.kings.alone.refused' },
    },
    {
      // Deal 1316.
      position:
        'F=002A T=|7C/6D|KHQCJH/3D8C|9D/TCJC|8D/9S8HTDTH|4H3S/4CAD5H7D|JS/8S6C5S5C4S|6S S=3H2D5DJDQH9H9C2SAC4DKS2C W=3CKCQS6HTSQD7SKD7H',
      right: '7C>4 KH>1',
      cards: { seven: '7C', eight: '8D', king: 'KH' },
      spotlight: '7C 8D KH t1',
      prompts: ['lessons.kings.run.prompt', 'lessons.kings.run.then'],
      success: 'lessons.kings.run.success',
    },
  ],
} as const satisfies LessonData;
