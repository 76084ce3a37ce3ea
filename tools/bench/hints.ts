import { hint } from '../../src/coach/hint';
import { after, dealPosition, type DrawCount, isWon } from '../../src/engine';
import { cpuMilliseconds, quantile, shareOf } from './figures';

/** Training shuffles its own decks, so these deals are new to the hints. */
const FIRST_DEAL = 1;

/** Plays `games` deals by hints alone, and gives the lines to print. */
export function benchHints(games: number, draw: DrawCount, onProgress: (done: number) => void): string[] {
  const times: number[] = [];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let position = dealPosition(FIRST_DEAL + game, draw);
    for (;;) {
      const start = cpuMilliseconds();
      const next = hint(position);
      if (!next) break;
      times.push(cpuMilliseconds() - start);
      position = after(position, next.moves);
    }
    if (isWon(position)) wins++;
    onProgress(game + 1);
  }
  const time = (share: number): string => `${quantile(times, share).toFixed(1)} ms`;
  return [
    `Won by hints alone: ${shareOf(wins, games)}`,
    `CPU time of a hint: median ${time(0.5)}, p95 ${time(0.95)}, max ${time(1)} (${times.length} hints)`,
  ];
}
