import type { cli as french } from '../fr/cli';

export const cli: typeof french = {};
