// The skill figure: the share of random deals that a player would win. See docs/coach.md.
import { clamp, type DealKind, type DrawCount, sum } from '../../engine';
import fitted from './fitted.json' with { type: 'json' };
import { PHASES, type Sample, tellsOfPlayer } from './sample';

export interface Skill {
  /** From 0 to 1, in whole points. */
  readonly share: number;
  /** The ends of its 90 % interval. */
  readonly low: number;
  readonly high: number;
  readonly isProvisional: boolean;
}

/** What play on one kind of deal stands for on random ones, by each unit of chance. */
export interface Exchange {
  readonly lost: number;
  readonly givenUp: number;
  /** What even the best play loses of its stake, since some deals cannot be won. */
  readonly staked: number;
}

export type Exchanges = Readonly<Record<DealKind, Exchange>>;

/** Written by `npm run calibrate`. `casual` is the share that the casual player wins. */
export const FITTED: Readonly<Record<DrawCount, { casual: number; exchanges: Exchanges }>> = fitted;

/** The share of a middling player, which is the guess before any game, and a ceiling a little above what hints win. */
const MIDDLING: Record<DrawCount, number> = { 1: 0.45, 3: 0.25 };
const BEST: Record<DrawCount, number> = { 1: 0.76, 3: 0.56 };
/** What the guess weighs against the first game. It fades fast, so that twenty games speak for themselves. */
const GUESS_GAMES = 2;
/** The stake that the rate of all phases weighs in each, for those that are seldom reached. */
const PHASE_WEIGHT = 2;
const LEGS = PHASES.map(({ most, least }) => most - least + 1);

/** The judge's own error, in share of deals, which no number of games removes. */
const MODEL_ERROR = 0.04;
/** How far off one game may be. It stands in for the spread that a few games cannot show. */
const FIRST_GAME_ERROR = 0.45;
const Z_90 = 1.645;
/** A figure is provisional with fewer games, or a wider interval. */
const SURE = { games: 10, width: 0.3 };

/** A game is won by keeping one's chance through every leg, so the rates of loss compound. */
export function shareOf(samples: readonly Sample[], draw: DrawCount, exchanges: Exchanges): number {
  const total = (measure: (sample: Sample, exchange: Exchange) => number): number =>
    sum(samples.map((sample) => measure(sample, exchanges[sample.level])));
  const stakes = PHASES.map((_, phase) => total((sample) => sample.stakes[phase]));
  const losses = PHASES.map((_, phase) =>
    total((sample, { lost, staked }) => lost * sample.losses[phase] + staked * sample.stakes[phase]),
  );
  if (sum(stakes) === 0) return MIDDLING[draw];
  const overall = sum(losses) / sum(stakes);
  const byMoves = LEGS.map(
    (legs, phase) => (legs * (losses[phase] + PHASE_WEIGHT * overall)) / (stakes[phase] + PHASE_WEIGHT),
  );
  const byStopping =
    (sum(LEGS) * total(({ givenUp = 0 }, exchange) => exchange.givenUp * givenUp)) / sum(stakes);
  const seen = Math.min(BEST[draw], Math.exp(-sum(byMoves) - byStopping));
  const doubt = GUESS_GAMES / (GUESS_GAMES + samples.length ** 1.5);
  return doubt * MIDDLING[draw] + (1 - doubt) * seen;
}

const inPoints = (share: number): number => Math.round(100 * clamp(share, 0, 1)) / 100;

/** From games of one draw, at any levels. Each counts alike, so give only the recent ones. */
export function skillOf(samples: readonly Sample[], draw: DrawCount): Skill {
  const games = samples.filter(tellsOfPlayer);
  const { exchanges } = FITTED[draw];
  const share = shareOf(games, draw, exchanges);
  // The jackknife: how much the figure rests on each game.
  const pulls = games.map((_, index) => shareOf(games.toSpliced(index, 1), draw, exchanges) - share);
  const error = Math.hypot(...pulls, MODEL_ERROR, FIRST_GAME_ERROR / (games.length + 1));
  const [low, high] = [share - Z_90 * error, share + Z_90 * error].map(inPoints);
  const isProvisional = games.length < SURE.games || high - low > SURE.width;
  return { share: inPoints(share), low, high, isProvisional };
}
