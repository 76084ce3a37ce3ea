export * from './list';
export * from './mistake';
export * from './runner';
export type * from './types';
