import type { LessonData } from './format';

export const alternate = {
  id: 'alternate',
  chapter: 'rules',
  title: 'lessons.alternate.title',
  summary: 'lessons.alternate.summary',
  exercises: [
    {
      // Deal 2132.
      position:
        'F=0000 T=|JS/KC|7C/TDAH|8H/4S2SKD|QC/5CTC8S4H|3H/5HQD3S5S7S|7H/6H8C6SKSKHQS|4D S=AD6DJDAS9C2D4CJH5DJC8D6C2H2CAC3DTS9H9S3CQH7D9DTH W=',
      right: '7C>3',
      cards: { black: '7C', red: '7H', eight: '8H' },
      spotlight: '7C 7H 8H',
      prompts: ['lessons.alternate.colour.prompt'],
      success: 'lessons.alternate.colour.success',
      refused: { move: '7H>3', why: 'lessons.alternate.colour.refused' },
    },
    {
      // Deal 1012.
      position:
        'F=0000 T=|TH/AD|7C/8CKD|2D/QCAC3D|7H/9CQH4H6C|KS/2C9S4D6S2S|TC/KH8D9H4S6HQS|QD S=5H8H3HTS3S7S7DTD6D2H8SJDAS5DKC4CJH5C3C5SJS9DAHJC W=',
      right: 'QD>5',
      cards: { king: 'KS', queen: 'QD', ten: 'TH' },
      spotlight: 'KS QD TH',
      prompts: ['lessons.alternate.rank.prompt'],
      success: 'lessons.alternate.rank.success',
      refused: { move: 'TH>5', why: 'lessons.alternate.rank.refused' },
    },
  ],
} as const satisfies LessonData;
