// Fits what play on each kind of deal stands for, and checks the skill figure against what players truly win.
import { type Exchange, shareOf, skillOf } from '../../src/coach/skill/estimate';
import type { Sample } from '../../src/coach/skill/sample';
import {
  DEAL_KINDS,
  type DealKind,
  DRAW_COUNTS,
  type DrawCount,
  mean,
  seededRandom,
  shuffled,
} from '../../src/engine';
import { tableOf, toFourDigits } from './records';
import { minimised } from './search';
import type { SampledGame } from './skill-games';

const GAMES = 20;
/** The fit deals each player's games out again so many times, for more hands of twenty. */
const SHUFFLES = 8;
/** A high power of each player's error keeps the fit from giving one player up for the others. */
const FAIRNESS = 4;

interface Trial {
  readonly player: string;
  /** The share of random deals that the player won. */
  readonly truth: number;
  readonly samples: readonly Sample[];
}

function trialsOf(games: readonly SampledGame[], draw: DrawCount, kind: DealKind): Trial[] {
  return [...new Set(games.map(({ player }) => player))].map((player) => {
    const own = games.filter((game) => game.player === player && game.draw === draw);
    return {
      player,
      truth: mean(own.filter((game) => game.kind === 'random').map(({ won }) => Number(won))),
      samples: own.flatMap((game) => (game.kind === kind && game.sample) || []),
    };
  });
}

const handsOf = (samples: readonly Sample[]): Sample[][] =>
  Array.from({ length: Math.floor(samples.length / GAMES) }, (_, hand) =>
    samples.slice(GAMES * hand, GAMES * (hand + 1)),
  );

function fitExchange(trials: readonly Trial[], draw: DrawCount): Exchange {
  const random = seededRandom(1);
  const hands = trials.map(({ samples }) =>
    Array.from({ length: SHUFFLES }, () => handsOf(shuffled(samples, random))).flat(),
  );
  const exchangeOf = ([lost, givenUp, staked]: readonly number[]): Exchange => ({
    lost: toFourDigits(lost),
    givenUp: toFourDigits(givenUp),
    staked: toFourDigits(staked / 20),
  });
  function cost(values: readonly number[]): number {
    const exchanges = tableOf(DEAL_KINDS, () => exchangeOf(values));
    const errors = trials.map(({ truth }, player) =>
      mean(hands[player].map((hand) => Math.abs(shareOf(hand, draw, exchanges) - truth))),
    );
    return mean(errors.map((error) => error ** FAIRNESS));
  }
  return exchangeOf(minimised([1, 1, 0.5], cost));
}

export const fitSkill = (games: readonly SampledGame[]): object =>
  tableOf(DRAW_COUNTS, (draw) => ({
    casual: toFourDigits(trialsOf(games, draw, 'random').find(({ player }) => player === 'casual')!.truth),
    exchanges: tableOf(DEAL_KINDS, (kind) => fitExchange(trialsOf(games, draw, kind), draw)),
  }));

const inPoints = (share: number): string => (100 * share).toFixed(1);

export function checkSkill(games: readonly SampledGame[]): void {
  for (const draw of DRAW_COUNTS) {
    const truths = trialsOf(games, draw, 'random').map(({ player, truth }) => `${player} ${inPoints(truth)}`);
    console.log(`Draw ${draw}, won of random deals: ${truths.join('; ')}`);
    for (const kind of DEAL_KINDS) {
      const byPlayer = trialsOf(games, draw, kind).map(({ truth, samples }) =>
        handsOf(samples).map((hand) => {
          const { share, low, high, isProvisional } = skillOf(hand, draw);
          return {
            error: Math.abs(share - truth),
            holds: low <= truth && truth <= high,
            width: high - low,
            isProvisional,
          };
        }),
      );
      const all = byPlayer.flat();
      const errorOf = (hands: typeof all): string => inPoints(mean(hands.map(({ error }) => error)));
      console.log(
        `  ${kind}: off by ${errorOf(all)} (by player: ${byPlayer.map(errorOf).join(', ')});`,
        `the interval, ${inPoints(mean(all.map(({ width }) => width)))} wide, holds ${all.filter(({ holds }) => holds).length} of ${all.length};`,
        `${all.filter(({ isProvisional }) => isProvisional).length} provisional`,
      );
    }
  }
}
