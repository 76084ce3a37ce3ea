// Fits the favour of each kind of deal, and checks the chances that come of it.
import { uncertain } from '../../src/coach/judge/chance';
import { type Favour, favoured, FAVOURS } from '../../src/coach/judge/dealt';
import { DRAW_COUNTS, mean, sum } from '../../src/engine';
import { points } from '../coach/stats';
import type { Forecast, ForecastGame } from './chance-games';
import { CHOSEN_KINDS } from './deals';
import { tableOf, toFourDigits } from './records';
import { minimised } from './search';

/** The forecasts of one game share its result, so the later ones tell less. The one at the deal is read most. */
const weightOf = ({ from }: ForecastGame, index: number): number => (index > 0 ? 1 : from === 'deal' ? 8 : 4);

/** Keeps one game lost against all odds from weighing without limit. */
const LEAST_DOUBT = 0.001;

function fitFavour(games: readonly ForecastGame[]): Favour {
  const favourOf = ([lasting, opening]: readonly number[]): Favour => ({
    lasting: toFourDigits(lasting ** 2),
    opening: toFourDigits(opening ** 2),
  });
  const surprise = (game: ForecastGame, favour: Favour): number =>
    sum(
      game.forecasts.map((forecast, index) => {
        const chance = favoured(...forecast, favour);
        return -weightOf(game, index) * Math.log(LEAST_DOUBT + (game.won ? chance : 1 - chance));
      }),
    );
  return favourOf(minimised([1, 1], (values) => sum(games.map((game) => surprise(game, favourOf(values))))));
}

export const fitChances = (games: readonly ForecastGame[]): object =>
  tableOf(DRAW_COUNTS, (draw) =>
    tableOf(CHOSEN_KINDS, (kind) =>
      fitFavour(games.filter((game) => game.draw === draw && game.kind === kind)),
    ),
  );

/** Of a game's forecasts, the one that each line of the check reads. */
const MOMENTS: Record<string, (game: ForecastGame) => Forecast | undefined> = {
  'at the deal': ({ from, forecasts }) => (from === 'deal' ? forecasts[0] : undefined),
  'after 9 cards by hints': ({ from, forecasts }) =>
    from === 'deal' ? forecasts.find(([, faceDown]) => faceDown === 12) : undefined,
  'after casual play': ({ from, forecasts }) => (from === 'casual' ? forecasts[0] : undefined),
};

export function checkChances(games: readonly ForecastGame[]): void {
  for (const draw of DRAW_COUNTS) {
    for (const kind of CHOSEN_KINDS) {
      const dealt = games.filter((game) => game.draw === draw && game.kind === kind);
      for (const [name, forecastOf] of Object.entries(MOMENTS)) {
        const met = dealt.filter(forecastOf);
        const said = met.map((game) => uncertain(favoured(...forecastOf(game)!, FAVOURS[draw][kind])));
        const gaps = met.map(({ won }, index) => said[index] - Number(won));
        const forecast = (100 * mean(said)).toFixed(1);
        console.log(
          `Draw ${draw}, ${kind}, ${name}: ${met.length} games, says ${forecast}, off by ${points(gaps)}`,
        );
      }
    }
  }
}
