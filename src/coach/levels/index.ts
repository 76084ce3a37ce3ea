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
import { complete, solve, type Stepwise } from '../../solver';
import { CARELESS, type Style, winsWithin } from '../daily/player';
import { habitPlan } from '../judge/search/habits';

type RatedLevel = Exclude<Level, 'random'>;

const GAMES = 24;
/** Sends up all that can go, and takes every card that fits. */
const HASTY: Style = { turnUp: 1, home: 32, build: 1, draw: 0 };
/** Watches the waste and the foundations, and is slow to see the columns. */
const DISTRACTED: Style = { turnUp: 1, home: 64, build: 24, draw: 3 };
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

const wins = (start: Position, style: Style, minWins: number, maxWins = GAMES): boolean =>
  winsWithin(start, { style, games: GAMES, minWins, maxWins }, seededRandom(PLAYER_SEED));

/** In draw 3, hardly any deal forgives every game. */
const forgives = (start: Position): boolean =>
  start.draw === 1
    ? wins(start, DISTRACTED, GAMES) && wins(start, CARELESS, GAMES)
    : wins(start, HASTY, GAMES) && wins(start, CARELESS, 17);

/** The gaps between the bands keep the levels apart. */
const TESTS: Record<RatedLevel, (start: Position) => boolean> = {
  easy: (start) => forgives(start) && habitsWin(start),
  medium: (start) => wins(start, CARELESS, 9, 16),
  hard: (start) => wins(start, CARELESS, 0, 0) && solverWins(start),
};

/** Nothing for a deal that falls between two levels, or is not proven winnable. */
export const levelOf = (start: Position): RatedLevel | undefined =>
  (Object.keys(TESTS) as RatedLevel[]).find((level) => TESTS[level](start));

/** `findDeal`, a candidate at each step. There is no telling how many are left. */
export function* findingDeal(level: RatedLevel, draw: DrawCount, seed: number): Stepwise<number> {
  const random = seededRandom(seed);
  for (;;) {
    const number = random(MAX_DEAL_NUMBER) + 1;
    if (TESTS[level](dealPosition(number, draw))) return number;
    yield 0;
  }
}

/** The number of a proven winnable deal of that level: the first among the candidates that the seed gives. */
export const findDeal = (level: RatedLevel, draw: DrawCount, seed: number): number =>
  complete(findingDeal(level, draw, seed));
