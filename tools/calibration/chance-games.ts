import { hint } from '../../src/coach/hint';
import { oddsOf } from '../../src/coach/judge';
import { expertFor } from '../../src/coach/judge/expert';
import { lineFor } from '../../src/coach/judge/search/strategy';
import { casualPositions } from '../../src/coach/players/casual';
import {
  after,
  type DealKind,
  DRAW_COUNTS,
  type DrawCount,
  faceDownCount,
  isWon,
  type Move,
  type Position,
  seededRandom,
} from '../../src/engine';
import { dealsOf, CHOSEN_KINDS } from './deals';

/** The chance on a random deal, and the cards face down. */
export type Forecast = readonly [odds: number, faceDown: number];

/** A game played to its end from the deal, or from a position that the casual player reached. */
export interface ForecastGame {
  readonly kind: DealKind;
  readonly draw: DrawCount;
  readonly from: 'deal' | 'casual';
  /** The first is that of its start. */
  readonly forecasts: readonly Forecast[];
  readonly won: boolean;
}

type Guide = (position: Position) => Iterable<Move> | undefined;

const QUICK = { plans: 200, contenders: 3, budget: 0 };

/** The check follows the hints. The fit needs many more games, so it follows the judge looking one card ahead. */
const GUIDES: Record<'fit' | 'check', Guide> = {
  fit: (position) =>
    lineFor(position, (knowledge) => expertFor(position).outlook.appraise(knowledge, QUICK)?.steps),
  check: (position) => hint(position)?.moves,
};

const CARDS_BETWEEN_FORECASTS = 3;

function guided(start: Position, guide: Guide): Pick<ForecastGame, 'forecasts' | 'won'> {
  const forecasts: Forecast[] = [];
  let [position, due] = [start, faceDownCount(start)];
  for (;;) {
    if (due > 0 && faceDownCount(position) <= due) {
      forecasts.push([oddsOf(position), faceDownCount(position)]);
      due -= CARDS_BETWEEN_FORECASTS;
    }
    const moves = guide(position);
    if (!moves) return { forecasts, won: isWon(position) };
    position = after(position, [...moves]);
  }
}

export function* forecastGames(
  set: keyof typeof GUIDES,
  first: number,
  count: number,
): Generator<ForecastGame, void> {
  for (let seed = first; seed < first + count; seed++) {
    for (const draw of DRAW_COUNTS) {
      for (const kind of CHOSEN_KINDS) {
        const [deal] = dealsOf(kind, draw, seed, 1);
        const reached = casualPositions(deal, seed).filter((position) => faceDownCount(position) > 0);
        const midGame = reached[seededRandom(seed)(reached.length)];
        yield { kind, draw, from: 'deal', ...guided(deal, GUIDES[set]) };
        yield { kind, draw, from: 'casual', ...guided(midGame, GUIDES[set]) };
      }
    }
  }
}
