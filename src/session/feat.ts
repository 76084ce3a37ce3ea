import type { Text } from '../locales';
import type { Statistics } from '../storage/results';

const fell = (before?: number, after?: number): boolean =>
  before !== undefined && after !== undefined && after < before;

/** What is most worth saying of a win, from the statistics on either side of it. */
export function featOf(before: Statistics, after: Statistics): Text | undefined {
  if (after.wins === before.wins) return undefined;
  if (before.wins === 0) return { key: 'results.feat.first' };
  if (fell(before.bestTimeMs, after.bestTimeMs)) return { key: 'results.feat.time' };
  if (fell(before.fewestMoves, after.fewestMoves)) return { key: 'results.feat.moves' };
  const wins = after.currentStreak;
  return wins > Math.max(1, before.currentStreak)
    ? { key: 'results.feat.streak', values: { wins } }
    : undefined;
}
