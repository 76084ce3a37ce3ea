import type { game as french } from '../fr/game';

export const game: typeof french = {};
