import { alternate } from './alternate';
import { board } from './board';
import { ending } from './ending';
import { foundations } from './foundations';
import { kings } from './kings';
import { runs } from './runs';
import { stock } from './stock';
import { worryBack } from './worry-back';

/** In teaching order. */
export const LESSON_DATA = [board, foundations, alternate, runs, kings, stock, worryBack, ending] as const;
