import { advise } from '../../coach/advice';
import { dailyDeal } from '../../coach/daily';
import { hint } from '../../coach/hint';
import { findDeal } from '../../coach/levels';
import { lastWinnable, reviewGame } from '../../coach/review';
import type { Move, Position } from '../../engine';
import { BROWSER_BUDGET, solve, tidy } from '../../solver';

/** All that the worker can be asked. */
export const jobsOf = (onProgress: (share: number) => void) =>
  ({
    advise,
    dailyDeal,
    findDeal,
    hint,
    verdict: (position: Position) => solve(position, BROWSER_BUDGET).verdict,
    solution(position: Position) {
      const { verdict, moves } = solve(position, BROWSER_BUDGET);
      return { verdict, moves: verdict === 'winnable' ? tidy(position, moves) : [] };
    },
    lastWinnable: (start: Position, moves: readonly Move[]) => lastWinnable(start, moves, BROWSER_BUDGET),
    review: (start: Position, moves: readonly Move[]) => reviewGame(start, moves, BROWSER_BUDGET, onProgress),
  }) as const;

export type Jobs = ReturnType<typeof jobsOf>;

export interface Request {
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
}

export type Reply = { readonly progress: number } | { readonly result: unknown };
