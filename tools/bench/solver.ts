import { after, formatPosition, isWon, type Move, type Position } from '../../src/engine';
import { BROWSER_BUDGET, solve, tidy, type Verdict } from '../../src/solver';
import type { Deal } from './deals';
import { cpuMilliseconds, percent, shareOf, spread, sum } from './figures';

const CAP_MS = 2000;

function timed<Value>(run: () => Value): [Value, number] {
  const start = cpuMilliseconds();
  const value = run();
  return [value, cpuMilliseconds() - start];
}

function checkWin(position: Position, moves: readonly Move[]): void {
  if (!isWon(after(position, moves))) throw new Error(`The moves do not win ${formatPosition(position)}`);
}

const cappedMean = (times: readonly number[]): string =>
  `${(sum(times.map((time) => Math.min(time, CAP_MS))) / times.length).toFixed(2)} ms`;

/** Solves each deal with the command's budget. Throws if a win does not replay, or if a verdict contradicts the deal's. */
export function benchSolver(deals: readonly Deal[], onProgress: (done: number) => void): string[] {
  const runs = deals.map(({ position, verdict: expected = 'unknown' }, index) => {
    const [{ verdict, nodes, moves }, time] = timed(() => solve(position));
    if (verdict === 'winnable') checkWin(position, moves);
    if (verdict !== expected && verdict !== 'unknown' && expected !== 'unknown') {
      throw new Error(`Found ${verdict}, but the file says ${expected}: ${formatPosition(position)}`);
    }
    onProgress(index + 1);
    return { verdict, nodes, time };
  });
  const count = (verdict: Verdict): number => runs.filter((run) => run.verdict === verdict).length;
  const nodes = runs.map((run) => run.nodes);
  const pastBrowser = nodes.filter((searched) => searched > BROWSER_BUDGET.nodes).length;
  const theirs = deals.flatMap(({ milliseconds }) => milliseconds ?? []);
  const compared = deals.filter(({ verdict }, index) => verdict === runs[index].verdict).length;
  return [
    `Winnable: ${shareOf(count('winnable'), runs.length)}`,
    `Undecided: ${count('unknown')}, ${percent(count('unknown') / runs.length)}`,
    `Past the browser's budget: ${pastBrowser}, ${percent(pastBrowser / runs.length)}`,
    `Nodes: ${spread(nodes, 0)}`,
    `CPU time in ms: ${spread(
      runs.map((run) => run.time),
      2,
    )}`,
    `Mean time, capped at 2 s a deal: ${cappedMean(runs.map((run) => (run.verdict === 'unknown' ? CAP_MS : run.time)))}`,
    ...(theirs.length > 0 ? [`The same mean in the file: ${cappedMean(theirs)}`] : []),
    ...(compared > 0 ? [`Verdicts that match the file: ${compared} of ${runs.length}`] : []),
    `Peak memory of the process so far: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  ];
}

export function benchTidy(deals: readonly Deal[], onProgress: (done: number) => void): string[] {
  const runs = deals.flatMap(({ position }, index) => {
    const { verdict, moves } = solve(position, BROWSER_BUDGET);
    onProgress(index + 1);
    if (verdict !== 'winnable') return [];
    const [line, time] = timed(() => tidy(position, moves));
    checkWin(position, line);
    return [{ raw: moves.length, tidied: line.length, time }];
  });
  return [
    `Moves as found: ${spread(
      runs.map((run) => run.raw),
      0,
    )}`,
    `Moves once tidied: ${spread(
      runs.map((run) => run.tidied),
      0,
    )}`,
    `CPU time in ms: ${spread(
      runs.map((run) => run.time),
      0,
    )}`,
  ];
}
