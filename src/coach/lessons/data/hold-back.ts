import type { LessonData } from './format';

export const holdBack = {
  id: 'hold-back',
  chapter: 'opening',
  title: 'lessons.holdBack.title',
  summary: 'lessons.holdBack.summary',
  tray: 'open',
  exercises: [
    {
      // From deal 5004066.
      position:
        'F=3223 T=|KSQHJCTD9S8H7C6D/|KDQSJDTC/3H|9D8C/7H3D4S|4H/5D6C6SJH|8S/8DKC4C|5H/KH7D5C5S|JSTH S=9C7S W=6HQD4DQCTS9H',
      right: '9H>2 8S>2',
      cards: { right: '9H', wrong: '9D', freed: '8S', host: 'TC' },
      spotlight: '9H 9D 8S TC t3 t5',
      prompts: ['lessons.holdBack.nines.prompt', 'lessons.holdBack.nines.then'],
      lasting: true,
      success: 'lessons.holdBack.nines.success',
      trap: { moves: '9D>2', stuck: '8S 9D', why: 'lessons.holdBack.nines.trap' },
    },
    {
      // From deal 5006743.
      position:
        'F=3200 T=|KDQSJDTS9H8S7H6S5D4C3H/|4D/AS|5H/3SAH|KCQH/4S|JCTH9S8D7S6D5S4H/9C2S|JH/KS6C7DTCKH5C|TD S=JSQCQD8C7C8H2H6H W=9D3D',
      right: 'd JS>4 TD>4',
      cards: { right: 'JS', wrong: 'JC', freed: 'TD', host: 'QH' },
      spotlight: 'JC TD QH',
      prompts: ['lessons.holdBack.jacks.prompt', 'lessons.holdBack.jacks.then'],
      lasting: true,
      success: 'lessons.holdBack.jacks.success',
      trap: { moves: 'JC>4', stuck: 'TD JC', why: 'lessons.holdBack.jacks.trap' },
    },
    {
      // From deal 5022511.
      position:
        'F=3005 T=|JCTD9S8H/|5H/7STS|2H/JS|6S/7CQS|9H8S7D6C5D/4DAH4C|6H/JD4H2DAD3DQC|3H S=9CJH9DTC8DKD5CKH7H W=QDKCKS8CTHQH6D',
      right: '5S>6 4S>2 3H>2',
      cards: { wrong: '6S', freed: '3H', four: '4S', five: '5S' },
      spotlight: '3H 6S fS',
      prompts: ['lessons.holdBack.alone.prompt'],
      success: 'lessons.holdBack.alone.success',
      trap: { moves: '6S>f', stuck: '3H 6S', why: 'lessons.holdBack.alone.trap' },
    },
  ],
} as const satisfies LessonData;
