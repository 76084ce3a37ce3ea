import { TOPICS } from '../../src/coach/advice/memory';
import { benchAdvice } from './advice';
import { benchDaily, benchLevels } from './deals';
import { benchReview } from './review';

const PARTS = new Map<string, (count?: number, ...topics: string[]) => void>([
  ['review', benchReview],
  ['advice', benchAdvice],
  ['levels', benchLevels],
  ['daily', benchDaily],
]);

const [name, count, ...topics] = process.argv.slice(2) as [string?, string?, ...string[]];
const part = PARTS.get(name ?? '');
const isCount = count === undefined || (Number.isInteger(Number(count)) && Number(count) > 1);

if (name === undefined) for (const run of PARTS.values()) run();
else if (part && isCount && topics.every((topic) => ['all', ...TOPICS].includes(topic))) {
  part(count === undefined ? undefined : Number(count), ...topics);
} else {
  console.error(
    `Usage: npm run bench:coach -- [${[...PARTS.keys()].join('|')}] [games] [all|${TOPICS.join('|')}]…`,
  );
  process.exitCode = 1;
}
