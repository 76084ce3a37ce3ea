import {
  after,
  dealPosition,
  type DrawCount,
  isWon,
  type Level,
  MAX_DEAL_NUMBER,
  type Position,
  seededRandom,
} from '../../engine';
import { solve } from '../../solver';
import { type Band, winsWithin } from '../daily/player';
import { habitPlan } from '../hint';

export type RatedLevel = Exclude<Level, 'random'>;

const GAMES = 24;
/** In draw 3, hardly any deal forgives every careless game. */
const EASY_WINS: Record<DrawCount, number> = { 1: GAMES, 3: 18 };
/** Any seed would do. With a fixed one, a deal's level is always the same. */
const PLAYER_SEED = 1;
/** A deal that needs more is skipped: another is quicker to find. */
const PROOF_BUDGET = { nodes: 20_000 };

export function habitsWin(start: Position): boolean {
  let position = start;
  for (let plan = habitPlan(position); plan; plan = habitPlan(position)) position = after(position, plan);
  return isWon(position);
}

function solverWins(start: Position): boolean {
  const { verdict, moves } = solve(start, PROOF_BUDGET);
  return verdict === 'winnable' && isWon(after(start, moves));
}

const carelessWins = (start: Position, band: Omit<Band, 'games'>): boolean =>
  winsWithin(start, { games: GAMES, ...band }, seededRandom(PLAYER_SEED));

/** The gaps between the bands keep the levels apart. */
const TESTS: Record<RatedLevel, (start: Position) => boolean> = {
  easy: (start) =>
    carelessWins(start, { minWins: EASY_WINS[start.draw], maxWins: GAMES }) && habitsWin(start),
  medium: (start) => carelessWins(start, { minWins: 6, maxWins: 13 }),
  hard: (start) => carelessWins(start, { minWins: 0, maxWins: 0 }) && solverWins(start),
};

/** Nothing for a deal that falls between two levels, or is not proven winnable. */
export const levelOf = (start: Position): RatedLevel | undefined =>
  (Object.keys(TESTS) as RatedLevel[]).find((level) => TESTS[level](start));

/** The number of a proven winnable deal of that level: the first among the candidates that the seed gives. */
export function findDeal(level: RatedLevel, draw: DrawCount, seed: number): number {
  const random = seededRandom(seed);
  for (;;) {
    const number = random(MAX_DEAL_NUMBER) + 1;
    if (TESTS[level](dealPosition(number, draw))) return number;
  }
}
