import type { LessonData } from './format';

export const drawWithPurpose = {
  id: 'draw-with-purpose',
  chapter: 'habits',
  title: 'lessons.drawWithPurpose.title',
  summary: 'lessons.drawWithPurpose.summary',
  exercises: [
    {
      // Deal 1020.
      position:
        'F=4445 T=|/6S|9H8C/|KCQHJCTH9S8D7S/|7C6D/7H5D|QCJH/5C|TD/TC8HKDQD9C5H|QSJDTS9D8S7D6C S=KH W=JS6HKS',
      right: 'd KH>1 QS>1',
      cards: { right: 'KH', wrong: 'KS', queen: 'QS' },
      spotlight: 'stock waste QS t1',
      prompts: [
        'lessons.drawWithPurpose.red.prompt',
        'lessons.drawWithPurpose.red.then',
        'lessons.drawWithPurpose.red.last',
      ],
      success: 'lessons.drawWithPurpose.red.success',
      trap: { moves: 'KS>1', stuck: 'QS QC KS', why: 'lessons.drawWithPurpose.red.trap' },
    },
    {
      // Deal 40854.
      position:
        'F=5373 T=|KH/|/4D|8S7D6S5D/4S|JC/TH|8H7S/JDQS6CQC|QHJSTD9S8D7C6D5S/|JHTC9D8C S=9C W=KSQD9HTSKCKD',
      right: 'd d d KS>2 QH>2',
      cards: { right: 'KS', wrong: 'KD', queen: 'QH' },
      spotlight: 'stock waste QH t2',
      prompts: ['lessons.drawWithPurpose.black.prompt'],
      success: 'lessons.drawWithPurpose.black.success',
      trap: { moves: 'KD>2', stuck: 'QH KD', why: 'lessons.drawWithPurpose.black.trap' },
    },
    {
      // Deal 26058.
      position: 'F=8662 T=|KSQHJS/|KH/|KCQDJC/|4S/9H9SQS|TS9D/7HTH8HTC7S|9C8D/7DTD3S|5S S=JHQC6SJDKD W=8S',
      right: 'd d QC>2 JH>2 TS>2',
      cards: { wrong: '8S', ten: 'TS' },
      spotlight: 'stock TS',
      prompts: ['lessons.drawWithPurpose.chain.prompt'],
      success: 'lessons.drawWithPurpose.chain.success',
      trap: { moves: '8S>5', stuck: '9C 8S', why: 'lessons.drawWithPurpose.chain.trap' },
    },
  ],
} as const satisfies LessonData;
