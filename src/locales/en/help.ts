import type { help as french } from '../fr/help';

export const help: typeof french = {};
