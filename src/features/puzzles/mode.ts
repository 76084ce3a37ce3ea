import type { RuleId } from '../../coach/method/card';
import type { Subject } from '../../coach/puzzles/pick';
import { RULE_OF_THEME, type Theme } from '../../coach/themes';
import type { DrawCount } from '../../engine';

/** The ways to play puzzles. */
export type PuzzleMode =
  | { readonly name: 'ladder'; readonly afterDrill?: boolean }
  | { readonly name: 'theme'; readonly theme: Theme }
  | { readonly name: 'rule'; readonly rule: RuleId; readonly draw: DrawCount }
  /** A stage is a rule's puzzles within the course, which counts them and then leads on. */
  | { readonly name: 'stage'; readonly rule: RuleId }
  | { readonly name: 'daily'; readonly day: string }
  | { readonly name: 'run' }
  | { readonly name: 'drills' };

export function subjectOf(mode: PuzzleMode): Subject {
  if (mode.name === 'theme') return { theme: mode.theme, rule: RULE_OF_THEME[mode.theme] };
  return 'rule' in mode ? { rule: mode.rule } : {};
}
