import { alternate } from './alternate';
import { board } from './board';
import { deepestColumn } from './deepest-column';
import { dontBury } from './dont-bury';
import { dontRushHome } from './dont-rush-home';
import { drawWithPurpose } from './draw-with-purpose';
import { emptyForKing } from './empty-for-king';
import { ending } from './ending';
import { foundations } from './foundations';
import { kings } from './kings';
import { lookBeforeDrawing } from './look-before-drawing';
import { revealFirst } from './reveal-first';
import { runs } from './runs';
import { splitARun } from './split-a-run';
import { stock } from './stock';
import { worryBack } from './worry-back';

/** In teaching order. */
export const LESSON_DATA = [
  board,
  foundations,
  alternate,
  runs,
  kings,
  stock,
  worryBack,
  ending,
  revealFirst,
  emptyForKing,
  lookBeforeDrawing,
  dontBury,
  dontRushHome,
  drawWithPurpose,
  deepestColumn,
  splitARun,
] as const;
