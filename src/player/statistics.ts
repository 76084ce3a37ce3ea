import { mean, type Rules, sum, variantKey } from '../engine';
import { orderOf, type Tally } from '../storage/results/tally';

export interface Statistics {
  readonly games: number;
  readonly wins: number;
  readonly winsWithoutHelp: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  readonly totalTimeMs: number;
  /** The records are of wins without help. */
  readonly bestTimeMs?: number;
  readonly fewestMoves?: number;
  readonly bestScore?: number;
  /** The means are of the wins that the player played from the deal. */
  readonly meanTimeMs?: number;
  readonly meanMoves?: number;
}

type Summary = (values: readonly number[]) => number;

const least: Summary = (values) => values.reduce((a, b) => Math.min(a, b));
export const most: Summary = (values) => values.reduce((a, b) => Math.max(a, b));

function summed(
  games: readonly Tally[],
  field: 'elapsedMs' | 'moveCount' | 'score',
  summary: Summary,
): number | undefined {
  const values = games.flatMap((game) => game[field] ?? []);
  return values.length > 0 ? Math.round(summary(values)) : undefined;
}

/** The games since a fresh start. It follows the games, and so no clock. */
export const gamesSince = (tallies: readonly Tally[], since: number): Tally[] =>
  tallies.filter((game) => since === 0 || orderOf(game) > since);

/** The `since` of figures that start afresh now. */
export const afterLastGame = (tallies: readonly Tally[]): number =>
  most([0, ...tallies.slice(-1).map(orderOf)]);

/** From the deal to the end, by the player's own hand. */
export const isPlayedThrough = ({ headStart, shown }: Tally): boolean => !headStart && !shown;

/** Each set of rules has its own. A game that a friend began is not the player's. */
export const countedGames = (tallies: readonly Tally[], rules: Rules): Tally[] =>
  tallies.filter((game) => variantKey(game) === variantKey(rules) && !game.lead);

export function statisticsOf(tallies: readonly Tally[], rules: Rules): Statistics {
  const games = countedGames(tallies, rules);
  const played = games.filter(isPlayedThrough);
  const wins = games.filter(({ won }) => won).length;
  const ownWins = played.filter(({ won }) => won);
  const unaided = ownWins.filter(({ helped }) => !helped);
  let currentStreak = 0;
  let bestStreak = 0;
  for (const { won } of played) {
    currentStreak = won ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  return {
    games: games.length,
    wins,
    winsWithoutHelp: unaided.length,
    currentStreak,
    bestStreak,
    totalTimeMs: summed(games, 'elapsedMs', sum) ?? 0,
    bestTimeMs: summed(unaided, 'elapsedMs', least),
    fewestMoves: summed(unaided, 'moveCount', least),
    bestScore: summed(unaided, 'score', most),
    meanTimeMs: summed(ownWins, 'elapsedMs', mean),
    meanMoves: summed(ownWins, 'moveCount', mean),
  };
}
