import type { results as french } from '../fr/results';

export const results: typeof french = {};
