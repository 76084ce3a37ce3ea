// The solver and the hint with limited passes: npm run bench:passes -- [deals] [draw,passes ...]
import { hint } from '../../src/coach/hint';
import {
  after,
  dealPosition,
  type DrawCount,
  homeCount,
  mean,
  type Position,
  withRules,
} from '../../src/engine';
import { BROWSER_BUDGET, solve } from '../../src/solver';
import { casualGame } from '../../src/coach/players/casual';

const [deals = '200', ...chosen] = process.argv.slice(2);
const RULES = chosen.length > 0 ? chosen : ['1,1', '1,3', '3,1', '3,3'];

const cpuMs = (): number => process.cpuUsage().user / 1000;

function withMargin(values: readonly number[]): string {
  const centre = mean(values);
  const margin = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${centre.toFixed(1)} ± ${margin.toFixed(1)}`;
}

function solverRow(starts: readonly Position[]): object {
  const began = cpuMs();
  const solutions = starts.map((start) => solve(start));
  const count = (wanted: string): number => solutions.filter(({ verdict }) => verdict === wanted).length;
  return {
    winnable: count('winnable'),
    unknown: count('unknown'),
    pastBrowserBudget: solutions.filter(({ nodes }) => nodes > BROWSER_BUDGET.nodes).length,
    msToSolve: ((cpuMs() - began) / starts.length).toFixed(1),
  };
}

function hintRow(starts: readonly Position[]): object {
  const casual = starts.map((start, at) => homeCount(after(start, casualGame(start, at + 1))));
  const began = cpuMs();
  let hints = 0;
  const hinted = starts.map((start) => {
    let position = start;
    for (let plan; (plan = hint(position)); hints++) position = after(position, plan.moves);
    return homeCount(position);
  });
  return {
    hintHome: mean(hinted).toFixed(1),
    casualHome: mean(casual).toFixed(1),
    gain: withMargin(hinted.map((home, at) => home - casual[at])),
    wins: [hinted, casual].map((games) => games.filter((home) => home === 52).length).join(' to '),
    msToHint: ((cpuMs() - began) / hints).toFixed(1),
  };
}

for (const rules of RULES) {
  const [draw, passes] = rules.split(',').map(Number) as [DrawCount, number];
  const starts = Array.from({ length: Number(deals) }, (_, at) =>
    withRules(dealPosition(at + 1, draw), { draw, passes }),
  );
  console.log(`Draw ${draw}, ${passes} pass(es):`, { ...solverRow(starts), ...hintRow(starts) });
}
