import { isWon, type Move, type Position, replay } from '../engine';
import type { Step } from './codes';
import { movesOfSteps, stepsOfMoves } from './line';
import { Beam, type Effort } from './short/beam';
import { Estimate, type Weights, WEIGHTS } from './short/estimate';
import { proverOf } from './short/prover';
import { Tally } from './short/tally';
import { atShare, complete, type Stepwise } from './stepwise';

const QUICK: Effort = { width: 200, nodesEach: 500, nodes: 60_000 };
const THOROUGH: Effort = { width: 2000, nodesEach: 3000, nodes: 120_000 };

/** A win that is no longer than `moves`, which must win. Each search starts from what the one before it found. */
export function* shortening(
  position: Position,
  moves: readonly Move[],
  efforts: readonly Effort[] = [QUICK, THOROUGH],
  weights: Weights = WEIGHTS[position.draw],
): Stepwise<Move[]> {
  const end = replay(position, moves);
  if (!end.ok || !isWon(end.value)) throw new Error('Only a winning line can be tidied');
  const tally = new Tally(position);
  const [estimate, prover] = [new Estimate(tally, weights), proverOf(tally)];
  let steps: readonly Step[] = stepsOfMoves(position, moves);
  for (const [index, effort] of efforts.entries()) {
    const search = new Beam(tally, estimate, prover, effort).improving(steps);
    steps = yield* atShare(index / efforts.length, search, (index + 1) / efforts.length);
  }
  return movesOfSteps(position, steps);
}

/** The shortest win that a fraction of a second finds. It is not proven the shortest. */
export const shortest = (position: Position, moves: readonly Move[]): Move[] =>
  complete(shortening(position, moves));

/** A short win, found several times faster. */
export const tidy = (position: Position, moves: readonly Move[]): Move[] =>
  complete(shortening(position, moves, [QUICK]));
