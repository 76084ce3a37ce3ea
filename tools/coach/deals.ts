import { dailyDealIn } from '../../src/coach/deals/daily';
import { hint } from '../../src/coach/hint';
import { findDeal } from '../../src/coach/deals/levels';
import { steadyWins } from '../../src/coach/players/steady';
import {
  after,
  dealPosition,
  DRAW_COUNTS,
  type DrawCount,
  isWon,
  type Position,
  RATED_LEVELS,
} from '../../src/engine';
import { casualWins } from '../../src/coach/players/casual';
import { points, timed, timings, upTo } from './stats';

/** A game by hints takes far longer than the rest. */
const HINTED_SHARE = 0.25;

function describe(found: readonly { value: number; ms: number }[], draw: DrawCount): string {
  const wins = found.map(({ value }) => casualWins(dealPosition(value, draw), value));
  const steady = found.map(({ value }) => Number(steadyWins(dealPosition(value, draw))));
  return `casual play wins ${points(wins)} %, steady play ${points(steady)} %; found in ${timings(found)}`;
}

function hintsWin(start: Position): boolean {
  let position = start;
  for (let plan = hint(position); plan; plan = hint(position)) position = after(position, plan.moves);
  return isWon(position);
}

export function benchLevels(count = 200): void {
  for (const draw of DRAW_COUNTS) {
    const raw = points(upTo(count).map((deal) => casualWins(dealPosition(deal, draw), deal)));
    console.log(`Levels, draw ${draw}, ${count} deals each. The casual player wins ${raw} % of raw deals.`);
    for (const level of RATED_LEVELS) {
      const found = upTo(count).map((seed) => timed(() => findDeal(level, draw, seed)));
      console.log(`  ${level}: ${describe(found, draw)}`);
    }
    const experts = upTo(count * HINTED_SHARE).map((seed) =>
      dealPosition(findDeal('expert', draw, seed), draw),
    );
    console.log(
      `  Hints win ${points(experts.map(hintsWin).map(Number))} % of ${experts.length} expert deals.`,
    );
  }
}

export function benchDaily(count = 365): void {
  const days = upTo(count).map((day) => new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10));
  const found = days.map((day) => timed(() => dailyDealIn(1, day)));
  console.log(`Daily deal, ${count} days from ${days[0]}: ${describe(found, 1)}`);
}
