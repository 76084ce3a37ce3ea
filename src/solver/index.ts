export type { Verdict } from './search';
export * from './solve';
export * from './stepwise';
export * from './tidy';
