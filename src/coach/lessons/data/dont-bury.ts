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
      // Deal 33375.
      position: 'F=5386 T=|KHQSJHTS9D8S/|KSQHJCTH9C8D7C6D/|8C7D6C5D/|KCQDJSTD9S/|KD/|QC/JD4D7S|9H S=TC W=',
      right: '9H>f',
      cards: { small: '9H', run: '8C' },
      spotlight: '9H 8C',
      prompts: ['lessons.dontBury.nine.prompt'],
      success: 'lessons.dontBury.nine.success',
      trap: { moves: '8C>7', stuck: '9H 8C', why: 'lessons.dontBury.nine.trap' },
    },
    {
      // Deal 231311.
      position: 'F=4796 T=|KDQSJDTS9D8C/|KSQDJCTD9S/|KCQH/|9C8D7C/5C|8S/|/6CJHKH7SJS|TH S=TCQC W=',
      right: 'TH>f',
      cards: { small: 'TH', run: '9C' },
      spotlight: 'TH 9C',
      prompts: ['lessons.dontBury.alone.prompt'],
      success: 'lessons.dontBury.alone.success',
      trap: { moves: '9C>7', stuck: 'TH 9C', why: 'lessons.dontBury.alone.trap' },
    },
  ],
} as const satisfies LessonData;
