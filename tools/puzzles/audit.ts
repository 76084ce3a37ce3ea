// Usage: audit.ts <puzzles> <re-deals>. Measures the margin of a sample again, on re-deals that did not select it.
import { loadEntries, loadPuzzle } from '../../src/coach/puzzles/catalogue';
import { seededRandom, shuffled, sum } from '../../src/engine';
import { percent, quantile } from '../bench/figures';
import { gapsOf, networkWins } from '../coach/referee';
import { MARGIN } from './candidates';

const [count, redeals] = process.argv.slice(2).map(Number);
if (!(count > 0 && redeals > 0)) throw new Error('Usage: audit.ts <puzzles> <re-deals>');

const random = seededRandom(0);
const margins: number[] = [];
for (const entry of shuffled(await loadEntries(), random).slice(0, count)) {
  const { start, right, tempting } = await loadPuzzle(entry);
  const gaps = gapsOf(start, right, tempting, random, networkWins);
  margins.push(sum(Array.from({ length: redeals }, () => gaps.next().value)) / redeals);
}
const median = percent(quantile(margins, 0.5));
const held = margins.filter((margin) => margin >= MARGIN).length;
console.log(`Margin: median ${median}. At least ${percent(MARGIN)} in ${held} of ${margins.length}.`);
