// What the Method wins, and what each rule is worth: npm run bench:method -- [deals] [draw ...]
// A run of 5,000 deals or more rewrites that draw's figures in src/coach/method/figures.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { decide, methodFor, methodPlan, movesOfPlan, type Player } from '../../src/coach/method';
import type { Figure, Figures, RuleId } from '../../src/coach/method/card';
import {
  after,
  dealPosition,
  type DrawCount,
  faceDownCount,
  isWon,
  type Position,
  sum,
} from '../../src/engine';
import { cpuMilliseconds, percent, quantile } from './figures';
import { without } from './without';

/** These deals had no part in choosing the rules. */
const FIRST_DEAL = 1_000_001;
const PUBLISHED_DEALS = 5000;
/** Each rule left out plays every deal again, so those runs take the first deals only. */
const FEWER_DEALS = 2000;
const FILE = 'src/coach/method/figures.json';

function wins(start: Position, player: Player): number {
  let position = start;
  // From there on, the low cards go home to the last. In draw 1, any card of the stock can be reached.
  const isOver = (): boolean =>
    faceDownCount(position) === 0 &&
    (start.draw === 1 || position.stock.length + position.waste.length === 0);
  for (let next; !isOver() && (next = decide(position, player));)
    position = after(position, movesOfPlan(position, next.plan));
  return Number(isOver());
}

function figureOf(values: readonly number[]): Figure {
  const share = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - share) ** 2)) / (values.length - 1);
  const rounded = (value: number): number => Number(value.toFixed(4));
  return { share: rounded(share), margin: rounded(1.96 * Math.sqrt(variance / values.length)) };
}

function printed(label: string, values: readonly number[]): Figure {
  const figure = figureOf(values);
  console.log(`  ${label}: ${percent(figure.share)} ± ${percent(figure.margin)}`);
  return figure;
}

/** The Method as the command plays it, through the engine and to the last card. */
function playOut(start: Position, times: number[]): number {
  let position = start;
  for (;;) {
    const began = cpuMilliseconds();
    const plan = methodPlan(position);
    times.push(cpuMilliseconds() - began);
    if (!plan) return Number(isWon(position));
    position = after(position, plan.moves);
  }
}

function printTimes(times: readonly number[]): void {
  const time = (share: number): string => `${quantile(times, share).toFixed(1)} ms`;
  console.log(
    `  CPU time of a plan: median ${time(0.5)}, p95 ${time(0.95)}, max ${time(1)} (${times.length} plans)`,
  );
}

function measure(draw: DrawCount, deals: number): Figures {
  console.log(`Draw ${draw}, ${deals} deals from ${FIRST_DEAL}, with 95 % intervals`);
  const starts = Array.from({ length: deals }, (_, index) => dealPosition(FIRST_DEAL + index, draw));
  const method = methodFor(draw);
  const results = (player: Player): number[] =>
    starts.slice(0, FEWER_DEALS).map((start) => wins(start, player));
  const times: number[] = [];
  const won = starts.map((start) => playOut(start, times));
  const lostWithout = (id: RuleId): number[] =>
    results(without(method, id)).map((result, deal) => won[deal] - result);
  const total = printed('Wins', won);
  printTimes(times);
  return {
    deals,
    wins: total,
    fewerDeals: Math.min(deals, FEWER_DEALS),
    bySight: [1, 2, 3].map((sight) => printed(`Seeing ${sight} ahead`, results({ ...method, sight }))),
    worth: Object.fromEntries(method.rules.map(({ id }) => [id, printed(`Worth of ${id}`, lostWithout(id))])),
  };
}

const [deals = PUBLISHED_DEALS, ...draws] = process.argv.slice(2).map(Number);
for (const draw of (draws.length > 0 ? draws : [1, 3]) as DrawCount[]) {
  const figures = measure(draw, deals);
  if (deals < PUBLISHED_DEALS) continue;
  const published = JSON.parse(readFileSync(FILE, 'utf8')) as object;
  writeFileSync(FILE, `${JSON.stringify({ ...published, [draw]: figures }, null, 2)}\n`);
}
