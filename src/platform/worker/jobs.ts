import { dailyDeal, dailyDealIn } from '../../coach/daily';
import { findingDeal } from '../../coach/levels';
import { findingLimitedDeal } from '../../coach/levels/limited';
import { findingLastWinnable } from '../../coach/review/last-winnable';
import type { Move, Position } from '../../engine';
import { BROWSER_BUDGET, PATIENT_BUDGET, solving, type Stepwise, tidy, type Verdict } from '../../solver';

function* verdict(position: Position): Stepwise<Verdict> {
  return (yield* solving(position, BROWSER_BUDGET)).verdict;
}

function* solution(position: Position): Stepwise<{ verdict: Verdict; moves: Move[] }> {
  const { verdict, moves } = yield* solving(position, PATIENT_BUDGET);
  yield 1;
  return { verdict, moves: verdict === 'winnable' ? tidy(position, moves) : [] };
}

/** All that the worker can be asked, with `JUDGE_JOBS`. A long job is a generator, so that it can be paused or dropped. */
export const JOBS = {
  dailyDeal,
  dailyDealIn,
  findDeal: findingDeal,
  findLimitedDeal: findingLimitedDeal,
  verdict,
  solution,
  lastWinnable: (start: Position, moves: readonly Move[]) =>
    findingLastWinnable(start, moves, PATIENT_BUDGET),
};
