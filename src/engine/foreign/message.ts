// Reads the one deal or position of a message, whatever its format.
import { DECK } from '../cards';
import { formatPosition } from '../format';
import { splitAtMoves } from '../parse';
import { linkEndings } from '../pasted-link';
import { fail, ok, type Result } from '../result';
import { excerpt, MAX_INPUT_LENGTH, readCards, words } from '../text';
import { GREEN_FELT } from './green-felt';
import { SOLVITAIRE } from './json';
import { DECK_STRING, KLONDIKE_SOLVER } from './klondike-solver';
import { KPAT } from './kpat';
import { MINIMAL_KLONDIKE } from './minimal-klondike';
import { DEAL, POSITION, PYSOL, readOwn, slipsIn } from './own';
import { type PasteError, type Reading, refuse, type Span } from './reading';
import { SIGODEN } from './sigoden';
import { countCards, MAX_SLIPS, movesIn, unquoted } from './surroundings';
import { sightingOf } from './unseen';

/** Where two claim the same words, the first has them. */
const FORMATS = [
  SOLVITAIRE,
  GREEN_FELT,
  KPAT,
  SIGODEN,
  MINIMAL_KLONDIKE,
  POSITION,
  PYSOL,
  KLONDIKE_SOLVER,
  DECK_STRING,
  DEAL,
];
/** Of each format, only the longest passages are read, so that no text takes long. */
const MAX_PASSAGES = 8;
/** Beside a sound deal, a faulty passage shorter than this only mentions one. */
const MENTION_LENGTH = 100;
/** With this many cards around it, a faulty passage is a piece of a board that we do not know. */
const STRAY_CARDS = 7;
const SHORT_OF_CARDS = /dealSize|dealLength|missingCard|unseenCount/;
/** The rest of a line, one of stray words, and the one where the cards go on. */
const NEXT_LINES = 3;

interface Passage extends Span {
  readonly reading: Result<Reading, PasteError>;
}

export interface Contents extends Reading {
  /** As they were written. */
  readonly moves: string;
}

const lengthOf = ({ start, end }: Span): number => end - start;
const longestFirst = <Item extends Span>(spans: readonly Item[]): Item[] =>
  spans.toSorted((a, b) => lengthOf(b) - lengthOf(a));

/** A link of ours has its own reader: its cards would be read here without its moves and rules. */
export const linksToGame = (text: string): boolean => linkEndings(text, ['deal', 'position']).length > 0;

function checked(reading: Result<Reading, PasteError>): Result<Reading, PasteError> {
  const sighting = reading.ok ? sightingOf(reading.value.draft) : reading;
  return sighting.ok ? reading : sighting;
}

function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  for (const { find, read } of FORMATS) {
    for (const { start, end } of longestFirst(find(text)).slice(0, MAX_PASSAGES)) {
      if (passages.some((taken) => taken.start < end && start < taken.end)) continue;
      const reading = read(text.slice(start, end), text);
      if (reading) passages.push({ start, end, reading: checked(reading) });
    }
  }
  return longestFirst(passages);
}

/** A report often gives its deal twice: as a command line, then as the board that was printed. */
function agreed(readings: readonly Reading[]): Result<Reading, PasteError> {
  const draws = readings.map(({ draw }) => draw);
  const spelled = new Set(draws.filter((draw) => typeof draw === 'number'));
  if (spelled.size > 1 || new Set(readings.map(({ draft }) => formatPosition(draft))).size > 1)
    return refuse('severalGames');
  return ok({ draft: readings[0].draft, draw: [...spelled].at(0) ?? draws.find(Boolean) });
}

/** Nothing, one number, or cards with a few short slips: the engine's reader says best what is wrong with those. */
function isBare(text: string): boolean {
  const slips = slipsIn(text);
  const areFew = slips.length <= MAX_SLIPS && 2 * slips.length < words(text).length;
  return /^\d*$/.test(text) || (areFew && slips.every((slip) => /^\w{1,3}$/.test(slip)));
}

/** A board ends at the first word that is no card. If the cards that it lacks come next, that word is the cause. */
function cutAt(text: string, { start, end, reading }: Passage): string | undefined {
  if (reading.ok || !SHORT_OF_CARDS.test(reading.error.key)) return undefined;
  const board = text.slice(start, end).toUpperCase();
  const rest = words(text.slice(end).toUpperCase().split(/\n+/, NEXT_LINES).join(' '));
  const at = rest.findIndex((word) => !readCards(word).ok);
  const isLacking = (word: string): boolean => readCards(word).ok && !board.includes(word);
  return at >= 0 && rest.slice(at).some(isLacking) ? rest[at] : undefined;
}

/** The first line of cards, if there is one: a greeting is not what we failed to read. */
const sampleOf = (text: string): string =>
  excerpt((text.split('\n').find((line) => countCards(line) > 1) ?? text).replace(/\s+/g, ' ').trim());

/** Why a text that holds no sound deal is refused. */
function refusalOf(text: string, passages: readonly Passage[]): Result<never, PasteError> {
  const game = splitAtMoves(text)[0].replace(/["`]/g, ' ').toUpperCase().trim();
  const bare = isBare(game) ? checked(readOwn(game)) : undefined;
  if (bare && !bare.ok) return bare;
  const slip = passages.map((passage) => cutAt(text, passage)).find(Boolean);
  if (slip) return fail('unknownCard', { text: excerpt(slip) });
  const counts = passages.map(({ start, end }) => countCards(text.slice(start, end)));
  const strays = counts.reduce((left, count) => left - count, countCards(text));
  const reading = passages.at(0)?.reading;
  if (!reading || reading.ok || strays >= STRAY_CARDS)
    return refuse('unknownFormat', { text: sampleOf(text) });
  return counts[0] > 1.5 * DECK.length ? refuse('severalGames') : reading;
}

export function readMessage(raw: string): Result<Contents, PasteError> {
  const own = checked(readOwn(raw));
  if (own.ok) return ok({ ...own.value, moves: '' });
  if (raw.length > MAX_INPUT_LENGTH) return own;
  const text = unquoted(raw);
  const passages = linksToGame(text) ? [] : passagesOf(text);
  const sound = passages.flatMap(({ reading, end }) => (reading.ok ? [{ ...reading.value, end }] : []));
  if (sound.length === 0) return refusalOf(text, passages);
  const faulty = passages.find(({ reading }) => !reading.ok);
  if (faulty && !faulty.reading.ok && lengthOf(faulty) >= MENTION_LENGTH) return faulty.reading;
  const reading = agreed(sound);
  if (!reading.ok) return reading;
  // The moves come after one copy of the deal, and stop at the next.
  const following = sound.map(({ end }) =>
    text.slice(end, Math.min(...passages.filter(({ start }) => start >= end).map(({ start }) => start))),
  );
  const [moves = '', ...others] = new Set(following.map(movesIn).filter(Boolean));
  return others.length > 0 ? refuse('severalGames') : ok({ ...reading.value, moves });
}
