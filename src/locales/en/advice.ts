import type { advice as french } from '../fr/advice';

export const advice: typeof french = {};
