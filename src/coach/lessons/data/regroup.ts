import type { LessonData } from './format';

export const regroup = {
  id: 'regroup',
  chapter: 'drawThree',
  title: 'lessons.regroup.title',
  summary: 'lessons.regroup.summary',
  tray: 'open',
  exercises: [
    {
      // From deal 5005421.
      position:
        'F=2A00 T=|KDQS/|/|2H/AH|9H8S/QC5H6C|TD9C/2D9DJS3HKC|6S/6H3C5DKHAS|JCTH9S8D7S6D5S4D S=3D8H4S7D2SQH4HTS5CKS7CQD8C4C3SJH W=7HTCJD',
      right: 'JD>1 d d d d d d d d d 7D>4 6S>4',
      cards: { right: 'JD', wrong: 'JH', wanted: '7D', freed: '6S' },
      spotlight: 'stock waste 6S',
      prompts: ['lessons.regroup.jacks.prompt', 'lessons.regroup.jacks.then', 'lessons.regroup.jacks.last'],
      lasting: true,
      success: 'lessons.regroup.jacks.success',
      trap: { moves: 'd d d d d d JH>1', stuck: '6S JH', why: 'lessons.regroup.jacks.trap' },
    },
    {
      // From deal 5003489.
      position:
        'F=0024 T=|KSQHJCTD9S8D7C6H5S4H/|/|7D6S5D4C3D2C/|5H/ADKH|8S/8CAC9D9H7H|QCJDTS/8HQS6D9C6C|2D S=3C7S3HJS4DQDTCKDTH5C W=JHKC',
      right: 'd 3H>f d d d d d d d KD>2 QC>2',
      cards: { right: '3H', wrong: 'KC', wanted: 'KD', queen: 'QC' },
      spotlight: 'stock waste QC t2',
      prompts: ['lessons.regroup.king.prompt', 'lessons.regroup.king.then'],
      lasting: true,
      success: 'lessons.regroup.king.success',
      trap: { moves: 'KC>2', stuck: 'QC KC', why: 'lessons.regroup.king.trap' },
    },
    {
      // From deal 159.
      position:
        'F=2000 T=|KC/|5C4D3C2D/JH7D|JSTD9S/AH8DKH|3D/7C4HQH|JDTS9H8C7H6C/6H3H|9D8S/AS5DQCKDAD6S|9C8H7S6D S=QSTHQD2HJC5H4S5SKS4CTC2S3S W=',
      right: 'd d 5H>5 d d d d d d 4S>5 3D>5',
      cards: { right: '5H', wrong: 'QD', wanted: '4S', freed: '3D' },
      spotlight: 'stock waste 3D',
      prompts: ['lessons.regroup.alone.prompt'],
      lasting: true,
      success: 'lessons.regroup.alone.success',
      trap: { moves: 'd QD>1', stuck: '3D QD', why: 'lessons.regroup.alone.trap' },
    },
  ],
} as const satisfies LessonData;
