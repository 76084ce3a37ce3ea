import { advise } from '../../coach/advice';
import { dailyDeal } from '../../coach/daily';
import { hint } from '../../coach/hint';
import { compareMove } from '../../coach/judge';
import { findingDeal } from '../../coach/levels';
import { findingLastWinnable, reviewingGame } from '../../coach/review';
import type { Move, Position } from '../../engine';
import { BROWSER_BUDGET, solving, type Stepwise, tidy, type Verdict } from '../../solver';

function* verdict(position: Position): Stepwise<Verdict> {
  return (yield* solving(position, BROWSER_BUDGET)).verdict;
}

function* solution(position: Position): Stepwise<{ verdict: Verdict; moves: Move[] }> {
  const { verdict, moves } = yield* solving(position, BROWSER_BUDGET);
  yield 1;
  return { verdict, moves: verdict === 'winnable' ? tidy(position, moves) : [] };
}

/** All that the worker can be asked. A long job is a generator, so that it can be paused or dropped. */
export const JOBS = {
  advise,
  compareMove,
  dailyDeal,
  findDeal: findingDeal,
  hint,
  verdict,
  solution,
  lastWinnable: (start: Position, moves: readonly Move[]) =>
    findingLastWinnable(start, moves, BROWSER_BUDGET),
  review: (start: Position, moves: readonly Move[]) => reviewingGame(start, moves, BROWSER_BUDGET),
};
