import type { rules as french } from '../fr/rules';

export const rules: typeof french = {};
