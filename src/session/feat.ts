import type { DrawCount } from '../engine';
import type { Text } from '../locales';
import type { Statistics } from '../storage/results';

const fell = (before?: number, after?: number): boolean =>
  before !== undefined && after !== undefined && after < before;

/** What is most worth saying of a win, from the statistics of its draw on either side of it. `newDraw` is that draw, if games were won under other rules. */
export function featOf(before: Statistics, after: Statistics, newDraw?: DrawCount): Text | undefined {
  if (after.wins === before.wins) return undefined;
  if (before.wins === 0)
    return newDraw
      ? { key: 'results.feat.firstInDraw', values: { draw: newDraw } }
      : { key: 'results.feat.first' };
  if (fell(before.bestTimeMs, after.bestTimeMs)) return { key: 'results.feat.time' };
  if (fell(before.fewestMoves, after.fewestMoves)) return { key: 'results.feat.moves' };
  const wins = after.currentStreak;
  return wins > Math.max(1, before.currentStreak)
    ? { key: 'results.feat.streak', values: { wins } }
    : undefined;
}
