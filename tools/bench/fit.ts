import { type DrawCount, seededRandom } from '../../src/engine';
import { complete, shortening, solve } from '../../src/solver';
import { type Weights, WEIGHTS } from '../../src/solver/short/estimate';
import type { Deal } from './deals';

/** A narrow beam shows best what the weights are worth. */
const EFFORT = { width: 40, nodesEach: 200, nodes: 6000 };
const NUDGE = 0.2;
const RATE = 0.003;
/** A dead end costs dozens of moves, and says little about the weights. */
const MAX_GAIN = 5;

/** Shortens each deal with the weights nudged one way at random, then the other, and leans towards the better. */
export function fitWeights(deals: readonly Deal[], onProgress: (done: number) => void): string[] {
  const draw: DrawCount = deals[0].position.draw;
  const names = Object.keys(WEIGHTS[draw]) as (keyof Weights)[];
  const random = seededRandom(draw);
  const history = [names.map((name) => WEIGHTS[draw][name])];
  const named = (values: readonly number[]): Weights => ({
    ...WEIGHTS[draw],
    ...Object.fromEntries(names.map((name, at) => [name, values[at]])),
  });

  deals.forEach(({ position }, index) => {
    onProgress(index + 1);
    const { verdict, moves } = solve(position, { nodes: 1000 });
    if (verdict !== 'winnable') return;
    const signs = names.map(() => (random(2) ? 1 : -1));
    const moved = (by: number): number[] => history.at(-1)!.map((value, at) => value + by * signs[at]);
    const length = (by: number): number =>
      complete(shortening(position, moves, [EFFORT], named(moved(by)))).length;
    history.push(moved(RATE * Math.max(-MAX_GAIN, Math.min(MAX_GAIN, length(-NUDGE) - length(NUDGE)))));
  });
  const late = history.slice(history.length >> 1);
  const means = names.map((_, at) => late.reduce((total, values) => total + values[at], 0) / late.length);
  return [JSON.stringify(named(means.map((mean) => Number(mean.toFixed(2)))))];
}
