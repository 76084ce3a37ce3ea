import { dailyDeal } from '../../src/coach/daily';
import { findDeal, habitsWin, levelOf } from '../../src/coach/levels';
import { dealPosition, type DrawCount } from '../../src/engine';
import { casualWins } from './casual';
import { percent, points, timed, timings, upTo } from './stats';

const DEALS_RATED_PER_GAME = 15;

function describe(found: readonly { value: number; ms: number }[], draw: DrawCount): string {
  const wins = found.map(({ value }) => casualWins(dealPosition(value, draw), value));
  const habits = found.map(({ value }) => Number(habitsWin(dealPosition(value, draw))));
  return `casual play wins ${points(wins)} %, habits ${points(habits)} %; found in ${timings(found)}`;
}

export function benchLevels(count = 200): void {
  for (const draw of [1, 3] as const) {
    const rated = upTo(count * DEALS_RATED_PER_GAME).map((deal) => levelOf(dealPosition(deal, draw)));
    const raw = points(upTo(count).map((deal) => casualWins(dealPosition(deal, draw), deal)));
    console.log(`Levels, draw ${draw}, ${count} deals each. The casual player wins ${raw} % of raw deals.`);
    for (const level of ['easy', 'medium', 'hard'] as const) {
      const share = percent(rated.filter((other) => other === level).length / rated.length);
      const found = upTo(count).map((seed) => timed(() => findDeal(level, draw, seed)));
      console.log(`  ${level}: ${share} of ${rated.length} deals; ${describe(found, draw)}`);
    }
  }
}

export function benchDaily(count = 365): void {
  const days = upTo(count).map((day) => new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10));
  const found = days.map((day) => timed(() => dailyDeal(day)));
  console.log(`Daily deal, ${count} days from ${days[0]}: ${describe(found, 1)}`);
}
