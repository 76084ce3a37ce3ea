import { aceCanWait } from './ace-can-wait';
import { alternate } from './alternate';
import { board } from './board';
import { deepestColumn } from './deepest-column';
import { dontBury } from './dont-bury';
import { dontRushHome } from './dont-rush-home';
import { drawWithPurpose } from './draw-with-purpose';
import { emptyForKing } from './empty-for-king';
import { ending } from './ending';
import { firstMoves } from './first-moves';
import { foundations } from './foundations';
import { groupsOfThree } from './groups-of-three';
import { holdBack } from './hold-back';
import { keepALever } from './keep-a-lever';
import { kings } from './kings';
import { lookBeforeDrawing } from './look-before-drawing';
import { lookThroughStock } from './look-through-stock';
import { packetsBackwards } from './packets-backwards';
import { planOfFive } from './plan-of-five';
import { planOfThree } from './plan-of-three';
import { planOfTwo } from './plan-of-two';
import { regroup } from './regroup';
import { revealFirst } from './reveal-first';
import { runs } from './runs';
import { splitARun } from './split-a-run';
import { stock } from './stock';
import { twins } from './twins';
import { whichKing } from './which-king';
import { worryBack } from './worry-back';

/** Enough to play a first game. */
export const FIRST_LESSONS = [board, foundations, alternate, stock] as const;

/** That game teaches these as they arise. */
const OTHER_RULES = [runs, kings, worryBack, ending] as const;

/** A stage for each rule of the Method, in teaching order. */
export const STAGE_DATA = [
  { rule: 'turn-up', lessons: [revealFirst, lookBeforeDrawing, firstMoves] },
  {
    rule: 'plan',
    lessons: [drawWithPurpose, planOfTwo, lookThroughStock, whichKing, planOfThree, splitARun, planOfFive],
  },
  { rule: 'safe-home', lessons: [dontRushHome] },
  { rule: 'deepest', lessons: [deepestColumn, holdBack] },
  { rule: 'king', lessons: [emptyForKing] },
  { rule: 'twin', lessons: [twins] },
  { rule: 'dont-bury', lessons: [dontBury] },
  { rule: 'lever', lessons: [groupsOfThree, regroup, packetsBackwards, keepALever] },
  { rule: 'stock-ace', lessons: [aceCanWait] },
] as const;

export const LESSON_DATA = [
  ...FIRST_LESSONS,
  ...OTHER_RULES,
  ...STAGE_DATA.flatMap(({ lessons }) => [...lessons]),
];

export type LessonId = (typeof LESSON_DATA)[number]['id'];
