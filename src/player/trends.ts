import { JUDGE_EDITION } from '../coach/judge/edition';
import { type Level, LEVELS, mean } from '../engine';
import type { Tally } from '../storage/results';
import { RECENT_GAMES } from './readings';
import { isPlayedThrough } from './statistics';

export interface TrendPoint {
  readonly day: string;
  readonly value: number;
}

const MAX_POINTS = 40;

/** Cuts so many games or puzzles into the points of a chart, oldest first. The last one ends with the latest. */
export function chartedEnds(games: number): [start: number, end: number][] {
  const step = Math.ceil(games / MAX_POINTS);
  const spans: [number, number][] = [];
  for (let end = games; end > 0; end -= step) spans.unshift([Math.max(0, end - step), end]);
  return spans;
}

/** In per cent. Each point covers the recent games at least, since over fewer a win rate is mostly noise. */
export const winTrend = (games: readonly Tally[]): TrendPoint[] =>
  chartedEnds(games.length).map(([start, end]) => ({
    day: games[end - 1].day,
    value: mean(
      games.slice(Math.max(0, Math.min(start, end - RECENT_GAMES)), end).map(({ won }) => 100 * Number(won)),
    ),
  }));

/** The accuracy that its review shows today, if it is known and the game was the player's from the deal. */
export const accuracyOf = ({ digest, lead }: Pick<Tally, 'digest' | 'lead'>): number | undefined =>
  digest?.edition === JUDGE_EDITION && digest.decisions > 0 && !lead ? digest.accuracy : undefined;

export function recentAccuracy(tallies: readonly Tally[]): number | undefined {
  const known = tallies.filter(isPlayedThrough).flatMap((game) => accuracyOf(game) ?? []);
  return known.length > 0 ? Math.round(mean(known.slice(-RECENT_GAMES))) : undefined;
}

export type YieldKind = Level | 'daily' | 'other';

export interface Yield {
  readonly kind: YieldKind;
  readonly games: number;
  readonly wins: number;
}

const kindOf = ({ daily, level }: Tally): YieldKind => (daily ? 'daily' : (level ?? 'other'));

/** For each kind of deal that has been played. */
export const yieldsOf = (tallies: readonly Tally[]): Yield[] =>
  ([...LEVELS, 'daily', 'other'] as const).flatMap((kind) => {
    const games = tallies.filter((game) => kindOf(game) === kind);
    return games.length > 0 ? { kind, games: games.length, wins: games.filter(({ won }) => won).length } : [];
  });
