import type { lessons as french } from '../fr/lessons';

export const lessons: typeof french = {};
