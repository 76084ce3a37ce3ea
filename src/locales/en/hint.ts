import type { hint as french } from '../fr/hint';

export const hint: typeof french = {};
