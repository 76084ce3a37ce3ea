import { mean, sum } from '../../engine';
import { chanceOf } from './network/network';

// The curve of lichess: 100 for no loss, 64 for ten points, 25 for thirty.
const SCALE = 103.17;
const DECAY = 4.354;
const OFFSET = 3.17;
/** Keeps one terrible move from taking the harmonic mean down to nothing. */
const LOWEST_SCORE = 10;

function scoreOf(cost: number): number {
  const decay = 1 / chanceOf(DECAY * cost) - 1;
  return Math.max(0, SCALE * decay - OFFSET);
}

/** From 0 to 100, given what each decision cost. A harmonic mean is blended in, so that one blunder shows. */
export function accuracyOf(costs: readonly number[]): number {
  if (costs.length === 0) return 100;
  const scores = costs.map(scoreOf);
  const harmonic = scores.length / sum(scores.map((score) => 1 / Math.max(score, LOWEST_SCORE)));
  return Math.round((mean(scores) + Math.min(mean(scores), harmonic)) / 2);
}
