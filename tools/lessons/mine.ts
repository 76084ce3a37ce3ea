// Prints candidate exercises for a strategy lesson, as it finds them. See docs/lessons.md.
import { deadEnd } from '../../src/coach/lessons/dead-end';
import { carryOut } from '../../src/coach/lessons/line';
import {
  after,
  dealPosition,
  DECK,
  faceDownCount,
  formatMoves,
  formatPosition,
  homeCount,
  parseDealNumber,
  type Position,
  type Random,
  seededRandom,
} from '../../src/engine';
import { casualPositions } from '../coach/casual';
import { provenChoices, RESHUFFLES, winsBlind } from './choices';
import { drawnTo, movesInAPass, talonOf } from './games';
import { type Choice, type Theme, THEMES } from './themes';

const MOST_CARDS_IN_PLAY = 36;
const LONGEST_RIGHT_LINE = 5;

interface Candidate {
  /** Lower is easier to read. */
  readonly clutter: number;
  readonly row: string;
}

const cardsInPlay = (position: Position): number => DECK.length - homeCount(position);

/** Draws until a tempting stock card is on the waste, or is the next one if drawing is the temptation. */
function staged({ position, trap }: Choice, theme: Theme): Position {
  const at = talonOf(position).indexOf(trap.card);
  return at < 0 ? position : drawnTo(position, theme === 'look-before-drawing' ? at : at + 1);
}

function candidate(choice: Choice, theme: Theme, deal: number, random: Random): Candidate | undefined {
  const position = staged(choice, theme);
  const right = carryOut(position, choice.right);
  const trap = carryOut(position, [choice.trap]);
  const cost = trap && deadEnd(after(position, trap));
  if (!right || right.length > LONGEST_RIGHT_LINE || !cost) return undefined;
  const wins = winsBlind(choice, random);
  if (wins.right <= wins.trap) return undefined;
  const luck = 1 - (wins.right - wins.trap) / RESHUFFLES;
  const clutter =
    cardsInPlay(position) + 2 * movesInAPass(position).length + right.length + cost.length + 15 * luck;
  const lines = [right, trap, cost].map(formatMoves);
  return {
    clutter,
    row: [Math.round(clutter), deal, formatPosition(position), ...lines, wins.right, wins.trap].join('\t'),
  };
}

/** The most readable candidate in the late positions of one game. */
function mineDeal(deal: number, theme: Theme): Candidate | undefined {
  const random = seededRandom(deal);
  return casualPositions(dealPosition(deal, 1), deal)
    .map((position) => drawnTo(position, 0))
    .filter((position) => cardsInPlay(position) <= MOST_CARDS_IN_PLAY && faceDownCount(position) > 0)
    .flatMap((position) => provenChoices(position, theme, random))
    .flatMap((choice) => candidate(choice, theme, deal, random) ?? [])
    .sort((a, b) => a.clutter - b.clutter)
    .at(0);
}

const isTheme = (text: string): text is Theme => Object.hasOwn(THEMES, text);

const [theme = '', first = '1', last = '20000'] = process.argv.slice(2);
const [from, to] = [first, last].map(parseDealNumber);
if (!isTheme(theme) || !from.ok || !to.ok) {
  console.error('Usage: npm run mine -- LESSON [FIRST_DEAL [LAST_DEAL]]');
  console.error(`Lessons: ${Object.keys(THEMES).join(', ')}`);
  process.exit(1);
}

console.log(['clutter', 'deal', 'position', 'right', 'trap', 'cost', 'right wins', 'trap wins'].join('\t'));
for (let deal = from.value; deal <= to.value; deal++) {
  const found = mineDeal(deal, theme);
  if (found) console.log(found.row);
}
