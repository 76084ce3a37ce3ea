import type { data as french } from '../fr/data';

export const data: typeof french = {};
