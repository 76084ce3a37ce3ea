import { hint } from '../../src/coach/hint';
import { oddsOf, passedOver } from '../../src/coach/judge';
import { depthUnder, isSafeMove, turningMoves, turnsUp } from '../../src/coach/patterns';
import {
  after,
  dealPosition,
  type DrawCount,
  faceDownCount,
  isWon,
  type Move,
  type Position,
} from '../../src/engine';
import { cpuMilliseconds, percent, quantile, shareOf, sum } from './figures';

interface Forecast {
  readonly chance: number;
  readonly won: number;
}

/** How often the hint goes against the first tip, in the positions where it has the choice and sends up no safe card. */
class Manners {
  private readonly offers = { card: 0, depths: 0 };
  private readonly passed = { card: 0, depths: 0 };

  note(position: Position, moves: readonly Move[]): void {
    const depths = new Set(turningMoves(position).map(({ card }) => depthUnder(position, card)));
    if (depths.size === 0 || isSafeMove(position, moves[0])) return;
    const turnsAtOnce = turnsUp(position, moves[0]);
    this.offers.card++;
    this.passed.card += Number(!turnsAtOnce);
    if (depths.size === 1 || !turnsAtOnce) return;
    this.offers.depths++;
    this.passed.depths += Number(passedOver(position, moves) !== undefined);
  }

  get line(): string {
    const share = (kind: 'card' | 'depths'): string => percent(this.passed[kind] / this.offers[kind]);
    return `Passes over a card that can be turned up at once: ${share('card')}; over the deepest column: ${share('depths')}`;
  }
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
  const manners = new Manners();
  let [wins, moveCount, drawCount] = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    let position = dealPosition(first + game, draw);
    const chances = [oddsOf(position)];
    const played: Move[] = [];
    for (;;) {
      const start = cpuMilliseconds();
      const next = hint(position);
      if (!next) break;
      times.push(cpuMilliseconds() - start);
      manners.note(position, next.moves);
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
    manners.line,
    `CPU time of a hint: median ${time(0.5)}, p95 ${time(0.95)}, max ${time(1)} (${times.length} hints)`,
    ...calibration(forecasts),
  ];
}
