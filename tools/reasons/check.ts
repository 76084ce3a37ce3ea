// Usage: check.ts <games a draw>. Checks the reason of every puzzle's trap, and of each fault of so many casual games.
import { faultOf, playedMoves } from '../../src/coach/judge';
import { type Why, whyWorse } from '../../src/coach/judge/why';
import { lastOf } from '../../src/coach/patterns';
import { casualGame } from '../../src/coach/players/casual';
import { loadEntries, loadPuzzle } from '../../src/coach/puzzles/catalogue';
import { dealPosition, DRAW_COUNTS, formatMoves, formatPosition } from '../../src/engine';
import { loadLanguage } from '../../src/locales';
import { percent, quantile } from '../bench/figures';
import { FACTS, type Scene } from './causes';
import { flawOf, wordCount } from './claims';

const FIRST_DEAL = 3_000_001;
const games = Number(process.argv[2]);
if (!(games >= 0)) throw new Error('Usage: check.ts <games a draw>');

function report(name: string, reasons: readonly (Scene & Why)[]): void {
  if (reasons.length === 0) return;
  const flaws = reasons.flatMap((reason) => {
    const flaw = flawOf(reason, reason);
    const { start, played, better } = reason;
    return flaw ? `${formatPosition(start)}: ${formatMoves(played)} or ${formatMoves(better)}: ${flaw}` : [];
  });
  const words = reasons.map(({ why }) => wordCount(why));
  const named = reasons.filter(({ rule }) => rule !== 'exception').length / reasons.length;
  const kinds = new Set(reasons.map(({ why }) => why[0].values?.fact)).size;
  const length = `median ${quantile(words, 0.5)} words, most ${Math.max(...words)}`;
  console.log(
    [
      `${name}: ${reasons.length} reasons of ${kinds} kinds in ${FACTS.length}, ${flaws.length} untrue, ${length}, ${percent(named)} name a rule`,
      ...flaws,
    ].join('\n'),
  );
  if (flaws.length > 0) process.exitCode = 1;
}

function* faultsOf(deal: number, draw: 1 | 3): Generator<Scene & Why> {
  const dealt = dealPosition(deal, draw);
  for (const { before, move, undrawn } of playedMoves(dealt, casualGame(dealt, deal))) {
    const fault = faultOf(before, move, 'random', undrawn);
    if (fault) yield { ...fault, start: before, played: [move] };
  }
}

await loadLanguage('fr');
const puzzles = await Promise.all((await loadEntries()).map(loadPuzzle));
for (const draw of DRAW_COUNTS) {
  const traps = puzzles
    .filter((puzzle) => puzzle.draw === draw)
    .map(({ start, tempting: played, right: better }) => {
      const why = whyWorse(...lastOf(start, played), better, [], start);
      return { ...why, start, played, better };
    });
  report(`Puzzles in draw ${draw}`, traps);
  report(
    `Games in draw ${draw}`,
    Array.from({ length: games }, (_, at) => [...faultsOf(FIRST_DEAL + at, draw)]).flat(),
  );
}
