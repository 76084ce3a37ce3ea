import { parseArgs } from 'node:util';
import { DRAW_COUNTS } from '../../src/engine';
import { dealsOfFile, numberedDeals } from './deals';
import { fitWeights } from './fit';
import { benchHints } from './hints';
import { progressBar } from './progress';
import { benchShort, benchSolver } from './solver';

const PARTS = ['solver', 'short', 'hints'];

const USAGE = `Usage: npm run bench -- [options]
  --only PART   ${PARTS.join(', ')} (default: all, or solver with --file); or fit, for the weights of short
  --draw N      1 or 3 (default: both)
  --deals N     deals to solve (default: 5000)
  --lines N     deals whose winning line is shortened (default: 100)
  --games N     games to play by hints (default: 100)
  --first N     the first deal number (default: 1)
  --file PATH   solve the deals of a tab-separated file, and compare with its verdicts, times or fewest moves`;

function count(name: string, text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${name} takes a whole number from 1, not "${text}"`);
  return Number(text);
}

function report(title: string, total: number, run: (onProgress: (done: number) => void) => string[]): void {
  if (total === 0) return;
  console.log(`\n${title}`);
  for (const line of run(progressBar(total))) console.log(`  ${line}`);
}

function main(): void {
  const { values } = parseArgs({
    options: {
      only: { type: 'string' },
      draw: { type: 'string' },
      deals: { type: 'string', default: '5000' },
      lines: { type: 'string', default: '100' },
      games: { type: 'string', default: '100' },
      first: { type: 'string', default: '1' },
      file: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const { file, only = file && 'solver' } = values;
  const [size, lines, games, first] = (['deals', 'lines', 'games', 'first'] as const).map((name) =>
    count(name, values[name]),
  );
  const parts =
    only === 'fit' ? [only] : PARTS.filter((part) => part === (only === 'tidy' ? 'short' : (only ?? part)));
  const draws = DRAW_COUNTS.filter((draw) => values.draw === undefined || values.draw === String(draw));
  if (parts.length === 0) throw new Error(`--only takes one of ${PARTS.join(', ')}, not "${only}"`);
  if (draws.length === 0) throw new Error(`--draw takes 1 or 3, not "${values.draw}"`);

  for (const part of parts) {
    for (const draw of draws) {
      if (part === 'hints') {
        report(`Hints, draw ${draw}`, games, (tick) => benchHints(first, games, draw, tick));
        continue;
      }
      const [title, bench, total] =
        part === 'solver'
          ? (['Solver', benchSolver, size] as const)
          : part === 'fit'
            ? (['Weights', fitWeights, size] as const)
            : (['Short lines', benchShort, lines] as const);
      const deals = file ? dealsOfFile(file, draw) : numberedDeals(first, total, draw);
      report(`${title}, draw ${draw}`, deals.length, (tick) => bench(deals, tick));
    }
  }
}

try {
  main();
} catch (error) {
  console.error(`\n${(error as Error).message}\nSee npm run bench -- --help`);
  process.exitCode = 1;
}
