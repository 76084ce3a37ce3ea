import { after, formatPosition, Game, isWon, type Move, type Position, sum } from '../../src/engine';
import { BROWSER_BUDGET, shortest, solve, type Verdict } from '../../src/solver';
import type { Deal } from './deals';
import { cpuMilliseconds, percent, shareOf, spread } from './figures';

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

/** As the published minimums count them: a recycle is no move. */
const lengthOf = (position: Position, moves: readonly Move[]): number =>
  moves.length -
  new Game(position, [moves]).plays.filter(({ events }) => events[0].type === 'recycled').length;

/** What `solve --short` does. A file may give the fewest moves of each deal. */
export function benchShort(deals: readonly Deal[], onProgress: (done: number) => void): string[] {
  const runs = deals.flatMap(({ position, fewest }, index) => {
    const [{ verdict, moves }, solving] = timed(() => solve(position, fewest ? {} : BROWSER_BUDGET));
    onProgress(index + 1);
    if (verdict !== 'winnable') return [];
    const [line, time] = timed(() => shortest(position, moves));
    checkWin(position, line);
    return [
      { raw: lengthOf(position, moves), short: lengthOf(position, line), fewest, time: solving + time },
    ];
  });
  const excesses = runs.flatMap(({ short, fewest }) => (fewest ? [100 * (short / fewest - 1)] : []));
  const [raw, short, times] = (['raw', 'short', 'time'] as const).map((figure) =>
    runs.map((run) => run[figure]),
  );
  return [
    `Moves as found: ${spread(raw, 0)}`,
    `Moves once shortened: ${spread(short, 0)}`,
    `CPU time in ms, solving included: ${spread(times, 0)}`,
    ...(excesses.length > 0
      ? [
          `Per cent over the file's fewest: ${spread(excesses, 2)}`,
          `As short or shorter: ${excesses.filter((excess) => excess <= 0).length} of ${excesses.length}`,
        ]
      : []),
  ];
}
