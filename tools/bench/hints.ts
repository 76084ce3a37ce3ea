import { hint } from '../../src/coach/hint';
import { after, dealPosition, type DrawCount, isWon } from '../../src/engine';

/** Training shuffles its own decks, so these deals are new to the hints. */
const FIRST_DEAL = 1;

/** Wilson's 95 % interval. */
function interval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [-spread, spread].map((gap) => (wins + (z * z) / 2 + gap) / (games + z * z)) as [number, number];
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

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
  times.sort((a, b) => a - b);
  const time = (share: number): string =>
    `${(times[Math.ceil(share * times.length) - 1] ?? 0).toFixed(1)} ms`;
  const percent = (share: number): string => `${(100 * share).toFixed(1)} %`;
  const [low, high] = interval(wins, games).map(percent);
  return [
    `Won by hints alone: ${wins} of ${games}, ${percent(wins / games)} (95 % interval ${low} to ${high})`,
    `CPU time of a hint: median ${time(0.5)}, p95 ${time(0.95)}, max ${time(1)} (${times.length} hints)`,
  ];
}
