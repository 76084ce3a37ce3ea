export * from './list';
export * from './mistake';
export { promptAlong, restOf } from './prompt';
export * from './runner';
export type * from './types';
