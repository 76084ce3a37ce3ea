import type { review as french } from '../fr/review';

export const review: typeof french = {};
