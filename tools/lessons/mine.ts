// Prints candidate exercises for a strategy lesson, as it finds them. See docs/changing.md.
import { GRADES } from '../../src/coach/judge';
import { carryOut } from '../../src/coach/lessons/line';
import { methodPlan } from '../../src/coach/method';
import { cardMovesOf, turningMoves } from '../../src/coach/patterns';
import {
  after,
  dealPosition,
  DRAW_COUNTS,
  type DrawCount,
  faceDownCount,
  formatMoves,
  formatPosition,
  parseDealNumber,
  type Position,
  safeMoves,
  seededRandom,
} from '../../src/engine';
import { choicesAt, judgedGap, proven } from './choices';
import { methodPositions, movesInAPass, recycled } from './games';
import { type Choice, type Pattern, type Theme, THEMES } from './themes';

const LONGEST_RIGHT_LINE = 18;
const LEAST_FACE_DOWN = 4;
/** Candidates for one lesson. */
const ENOUGH = 10;
const MOST_PLAIN_MOVES = 8;

/** A safe card to send home, or a third card to turn up, would draw the eye away from the choice. */
const isPlain = (position: Position): boolean =>
  safeMoves(position).length === 0 &&
  turningMoves(position).length <= 2 &&
  movesInAPass(position).length <= MOST_PLAIN_MOVES;

function rowOf(choice: Choice, deal: number): string | undefined {
  const [right, trap] = [choice.right, [choice.trap]].map((moves) => carryOut(choice.position, moves)!);
  const gap = right.length <= LONGEST_RIGHT_LINE && judgedGap(choice);
  const position = gap && gap > GRADES.mistake && proven(choice, seededRandom(deal));
  if (!position) return undefined;
  const clutter = 2 * movesInAPass(position).length + right.length + trap.length - 30 * gap;
  const lines = [right, trap].map(formatMoves);
  return [Math.round(clutter), deal, formatPosition(position), ...lines, gap.toFixed(2)].join('\t');
}

/** For each lesson, the first candidate of a game: the next is often the same choice. */
function mineDeal(deal: number, draw: DrawCount, themes: readonly Theme[]): Map<Theme, string> {
  const rows = new Map<Theme, string>();
  for (const reached of methodPositions(dealPosition(deal, draw))) {
    if (faceDownCount(reached) < LEAST_FACE_DOWN) break;
    const position = recycled(reached);
    const line = (isPlain(position) && methodPlan(position)?.moves) || [];
    if (faceDownCount(after(position, line)) === faceDownCount(position)) continue;
    for (const theme of themes) {
      for (const choice of choicesAt(position, cardMovesOf(line), THEMES[theme])) {
        const row = rows.has(theme) ? undefined : rowOf(choice, deal);
        if (row) rows.set(theme, row);
      }
    }
  }
  return rows;
}

const isTheme = (text: string): text is Theme => Object.hasOwn(THEMES, text);

const [names = '', first = '1', last = '2000'] = process.argv.slice(2);
const [from, to] = [first, last].map(parseDealNumber);
const asked = names.split(',');
if (!asked.every(isTheme) || !from.ok || !to.ok) {
  console.error('Usage: npm run mine -- LESSON[,LESSON…] [FIRST_DEAL [LAST_DEAL]]');
  console.error(`Lessons: ${Object.keys(THEMES).join(', ')}`);
  process.exit(1);
}

console.log(['lesson', 'clutter', 'deal', 'position', 'right', 'trap', 'gap'].join('\t'));
const found: Theme[] = [];
for (let deal = from.value; deal <= to.value; deal++) {
  for (const draw of DRAW_COUNTS) {
    const wanted = asked.filter(
      (theme) =>
        ((THEMES[theme] as Pattern).draw ?? 1) === draw &&
        found.filter((one) => one === theme).length < ENOUGH,
    );
    for (const [theme, row] of wanted.length > 0 ? mineDeal(deal, draw, wanted) : []) {
      found.push(theme);
      console.log(`${theme}\t${row}`);
    }
  }
}
