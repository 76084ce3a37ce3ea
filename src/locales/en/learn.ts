import type { learn as french } from '../fr/learn';

export const learn: typeof french = {};
