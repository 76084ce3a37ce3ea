// Lists candidate exercises for the strategy lessons, the most readable first. See docs/lessons.md.
import { parseArgs } from 'node:util';
import { deadEnd } from '../../src/coach/lessons/dead-end';
import { carryOut } from '../../src/coach/lessons/line';
import {
  after,
  dealPosition,
  DECK,
  formatMoves,
  formatPosition,
  homeCount,
  isWon,
  parseDealNumber,
  type Position,
  type Random,
  seededRandom,
} from '../../src/engine';
import { provenChoices, RESHUFFLES, winsBlind } from './choices';
import { casualGame, drawnTo, plainMoves, talonOf } from './games';
import { type Choice, type Theme, THEMES } from './themes';

const MOST_CARDS_IN_PLAY = 36;
const MOVES_BEFORE_BLOCK = 8;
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
    cardsInPlay(position) + 2 * plainMoves(position).length + right.length + cost.length + 15 * luck;
  const lines = [right, trap, cost].map(formatMoves);
  return {
    clutter,
    row: [theme, deal, formatPosition(position), ...lines, wins.right, wins.trap].join('\t'),
  };
}

/** The most readable candidate of each theme in the last moves of a lost game. */
function mineDeal(deal: number): Map<Theme, Candidate> {
  const random = seededRandom(deal);
  const game = casualGame(dealPosition(deal, 1), random);
  const best = new Map<Theme, Candidate>();
  if (game.some(isWon)) return best;
  const late = game
    .slice(-MOVES_BEFORE_BLOCK)
    .filter((position) => cardsInPlay(position) <= MOST_CARDS_IN_PLAY);
  for (const choice of late.flatMap((position) => provenChoices(position, random))) {
    for (const theme of Object.keys(THEMES) as Theme[]) {
      const found = THEMES[theme](choice) ? candidate(choice, theme, deal, random) : undefined;
      if (found && found.clutter < (best.get(theme)?.clutter ?? Infinity)) best.set(theme, found);
    }
  }
  return best;
}

const { values } = parseArgs({
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '20000' },
    keep: { type: 'string', default: '10' },
  },
});

function wholeNumber(option: keyof typeof values): number {
  const number = parseDealNumber(values[option]);
  if (number.ok) return number.value;
  console.error(`--${option} takes a whole number from 1, not "${values[option]}".`);
  process.exit(1);
}

const [from, to, keep] = [wholeNumber('from'), wholeNumber('to'), wholeNumber('keep')];
const found = new Map(Object.keys(THEMES).map((theme) => [theme, [] as Candidate[]]));
for (let deal = from; deal <= to; deal++) {
  for (const [theme, best] of mineDeal(deal)) found.get(theme)?.push(best);
}

console.log(['lesson', 'deal', 'position', 'right', 'trap', 'cost', 'right wins', 'trap wins'].join('\t'));
for (const [theme, candidates] of found) {
  for (const { row } of candidates.sort((a, b) => a.clutter - b.clutter).slice(0, keep)) console.log(row);
  console.error(`${theme}: ${candidates.length} found`);
}
