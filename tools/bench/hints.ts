import { hint } from '../../src/coach/hint';
import { oddsOf } from '../../src/coach/judge';
import { after, dealPosition, type DrawCount, faceDownCount, isWon, type Move, sum } from '../../src/engine';
import { cpuMilliseconds, percent, quantile, shareOf } from './figures';

interface Forecast {
  readonly chance: number;
  readonly won: number;
}

function calibration(forecasts: readonly Forecast[]): string[] {
  const tenths = Array.from({ length: 10 }, (_, tenth) =>
    forecasts.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth),
  ).filter((tenth) => tenth.length > 0);
  const gaps = tenths.map(
    (tenth) => (100 * sum(tenth.map(({ chance, won }) => won - chance))) / tenth.length,
  );
  return [
    `Result less forecast, in points, by tenths: ${gaps.map((gap) => gap.toFixed(1)).join(', ')}`,
    `Mean gap: ${(sum(gaps.map(Math.abs)) / gaps.length).toFixed(1)} points (${forecasts.length} forecasts)`,
  ];
}

/** Plays deals by hints alone, and gives the lines to print. Training shuffles its own decks, so any deal is new. */
export function benchHints(
  first: number,
  games: number,
  draw: DrawCount,
  onProgress: (done: number) => void,
): string[] {
  const times: number[] = [];
  const forecasts: Forecast[] = [];
  let [wins, moveCount, drawCount, exceptions] = [0, 0, 0, 0];
  for (let game = 0; game < games; game++) {
    let position = dealPosition(first + game, draw);
    const chances = [oddsOf(position)];
    const played: Move[] = [];
    for (;;) {
      const start = cpuMilliseconds();
      const next = hint(position);
      if (!next) break;
      times.push(cpuMilliseconds() - start);
      exceptions += Number(next.rule === 'exception');
      played.push(...next.moves);
      const faceDown = faceDownCount(position);
      position = after(position, next.moves);
      if (faceDownCount(position) < faceDown) chances.push(oddsOf(position));
    }
    const won = Number(isWon(position));
    forecasts.push(...chances.map((chance) => ({ chance, won })));
    wins += won;
    moveCount += won * played.length;
    drawCount += won * played.filter(({ type }) => type === 'draw').length;
    onProgress(game + 1);
  }
  const time = (share: number): string => `${quantile(times, share).toFixed(1)} ms`;
  return [
    `Won by hints alone: ${shareOf(wins, games)}`,
    `A win takes ${(moveCount / wins).toFixed(0)} moves, ${(drawCount / wins).toFixed(0)} of them draws`,
    `Hints that are the Method's: ${percent(1 - exceptions / times.length)}`,
    `CPU time of a hint: median ${time(0.5)}, p95 ${time(0.95)}, max ${time(1)} (${times.length} hints)`,
    ...calibration(forecasts),
  ];
}
