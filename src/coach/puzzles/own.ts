// The player's own faults, as problems.
import type { Move, Position } from '../../engine';
import { faultOf, GRADES, whyWorse } from '../judge';
import type { Theme } from '../themes';

/** What to play instead, if the judge holds that the move is a mistake. */
export function rejudge(before: Position, move: Move): { right: readonly Move[]; theme: Theme } | 'cleared' {
  const fault = faultOf(before, move, GRADES.mistake);
  return fault ? { right: fault.better, theme: whyWorse(before, move, fault.better, []).theme } : 'cleared';
}
