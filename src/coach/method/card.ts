// The Method as it is printed. Imports no code, so that the page can show it without loading the search.
import type { DrawCount } from '../../engine';
import type { LessonId } from '../lessons/data';
import figures from './figures.json' with { type: 'json' };

/** Where each rule is taught. */
export const TEACHING = {
  'turn-up': 'reveal-first',
  'safe-home': 'dont-rush-home',
  'stock-ace': 'ace-can-wait',
  plan: 'plan-of-two',
  king: 'empty-for-king',
  lever: 'keep-a-lever',
  twin: 'twins',
  deepest: 'deepest-column',
  'dont-bury': 'dont-bury',
} as const satisfies Record<string, LessonId>;

export type RuleId = keyof typeof TEACHING;

/** In order of priority. */
export const RULE_IDS: Record<DrawCount, readonly RuleId[]> = {
  1: ['turn-up', 'safe-home', 'plan', 'king', 'twin', 'deepest', 'dont-bury'],
  3: ['turn-up', 'safe-home', 'stock-ace', 'plan', 'king', 'lever', 'deepest', 'twin', 'dont-bury'],
};

/** A share of deals, from 0 to 1, and half the width of its 95 % interval. */
export interface Figure {
  readonly share: number;
  readonly margin: number;
}

export interface Figures {
  readonly deals: number;
  readonly wins: Figure;
  /** The first of those deals, on which the figures below are measured. */
  readonly fewerDeals: number;
  /** The wins that are lost without each rule. */
  readonly worth: Partial<Record<RuleId, Figure>>;
  /** The wins of a player who sees plans of 1, 2 and 3 moves at most. */
  readonly bySight: readonly Figure[];
}

/** Written by `npm run bench:method`. */
export const FIGURES: Record<DrawCount, Figures> = figures;
