import type { LessonData } from './format';

export const stock = {
  id: 'stock',
  chapter: 'rules',
  title: 'lessons.stock.title',
  summary: 'lessons.stock.summary',
  exercises: [
    {
      // Deal 14.
      position:
        'F=0000 T=|8D/8C|5S/9D2D|TD/6D7DJS|KD/4H4CAH5H|QH/KCAS8H4DQS|3S/7HKSTC7SACJC|JH S=3D7C6C4S9H3H2HQC6SQD2C9S6H2STH8SAD5CTS5D3CKH9CJD W=',
      right: 'd d 7C>1',
      cards: { three: '3D', seven: '7C', eight: '8D' },
      spotlight: 'stock waste 8D',
      prompts: ['lessons.stock.draw.prompt', 'lessons.stock.draw.then', 'lessons.stock.draw.last'],
      success: 'lessons.stock.draw.success',
    },
    {
      // Deal 2167.
      position:
        'F=0000 T=|TC/JC|QH/4D9C|4C/2S2H6C|5S/THJD9HJS|9S/QC6S2D5C7D|KD/6H3HTD8S5HTS|3S S=JHAD8C2C4S4H7C9D5DAH8DKH8H3C6D7HASQD7SKS W=QSKCAC3D',
      right: '3D>3 AC>f',
      cards: { three: '3D', ace: 'AC', four: '4C' },
      spotlight: 'waste 4C',
      prompts: ['lessons.stock.top.prompt', 'lessons.stock.top.then'],
      success: 'lessons.stock.top.success',
    },
    {
      // Deal 4246.
      position:
        'F=0002 T=|QS/6S|3C/8DQH|6D5S/KDKC|3D/JSQCTC9C|8C/3H7S4D5H6C|KS/9S9D7C2H7D2C|8H S= W=ADTH5C4SAH5D8SJHTDTSJC6HACKHJD2D4H3SQD7H4C9H',
      right: 'd d AD>f',
      cards: { ace: 'AD' },
      spotlight: 'stock waste',
      prompts: ['lessons.stock.recycle.prompt', 'lessons.stock.recycle.then', 'lessons.stock.recycle.last'],
      success: 'lessons.stock.recycle.success',
    },
  ],
} as const satisfies LessonData;
