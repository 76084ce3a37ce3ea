export type { Verdict } from './search';
export * from './solve';
export * from './tidy';
