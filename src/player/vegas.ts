import { DECK, isUsual, isVegas, mean, type Rules, rulesOf, sum, variantKey, vegasScore } from '../engine';
import type { Tally } from '../storage/results/tally';
import { gamesSince, most } from './statistics';

/** The games played under one set of rules other than the usual ones. */
export interface VariantRecord {
  readonly rules: Rules;
  readonly games: number;
  readonly wins: number;
  readonly meanHome: number;
  /** Under Vegas rules alone. The best is of the games without help. */
  readonly score?: { readonly mean: number; readonly best?: number };
}

/** The solution's cards pay nothing. */
const homeOf = ({ won, home = 0, ownHome }: Tally): number => ownHome ?? (won ? DECK.length : home);
export const pointsOf = (game: Tally): number => vegasScore(homeOf(game));
/** Whoever sent a link played part of its game. */
const isOwn = ({ headStart }: Tally): boolean => !headStart;

/** Of the games whose score is carried over, and that ended after `since`. */
export function runningTotal(tallies: readonly Tally[], since: number): { points: number; games: number } {
  const carried = gamesSince(tallies, since).filter((game) => game.scoring === 'cumulative' && isOwn(game));
  return { points: sum(carried.map(pointsOf)), games: carried.length };
}

function recordOf(games: readonly Tally[]): VariantRecord {
  const meanHome = mean(games.map(homeOf));
  const unaided = games.filter(({ helped }) => !helped).map(homeOf);
  const best = unaided.length > 0 ? vegasScore(most(unaided)) : undefined;
  return {
    rules: rulesOf(games[0]),
    games: games.length,
    wins: games.filter(({ won }) => won).length,
    meanHome,
    score: isVegas(games[0]) ? { mean: vegasScore(meanHome), best } : undefined,
  };
}

/** The most played first. */
export function variantRecords(tallies: readonly Tally[]): VariantRecord[] {
  const games = tallies.filter((game) => !isUsual(game) && isOwn(game));
  return [...new Set(games.map(variantKey))]
    .map((key) => recordOf(games.filter((game) => variantKey(game) === key)))
    .sort((a, b) => b.games - a.games);
}
