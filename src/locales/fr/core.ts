// What the table needs before it is playable. The rest, listed in index.ts, loads later.
export { cards } from './cards';
export { errors } from './errors';
export { game } from './game';
export { refusal } from './refusal';
