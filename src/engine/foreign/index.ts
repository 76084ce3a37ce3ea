// Whatever a player may paste or give to a command. The page loads this later, so the engine's index leaves it out.
import { type GameTarget, isOurLink, parseGameText } from '../link';
import { PYSOL_BOARD } from '../outside';
import { parseDraft, parseMoves, replay, splitAtMoves } from '../parse';
import type { DrawCount, Rules } from '../position';
import { type InputError, ok, type Result } from '../result';
import { excerpt, MAX_INPUT_LENGTH, normalise, readCards, visible, words } from '../text';
import { rulesOf, withRules } from '../variant';
import { readGreenFelt } from './green-felt';
import { readJson } from './json';
import { readKlondikeSolver } from './klondike-solver';
import { type Fault, type Reading, refuse, type Sighting } from './reading';
import { checkNoneShown, sightingOf } from './unseen';

export type { Fault, Sighting } from './reading';
export { checkNoneShown, checkStockSeen, reshuffled } from './unseen';

const READERS = [readJson, readGreenFelt, readKlondikeSolver];
/** A deal with more words than this that are no cards is not a deal with a slip in it. */
const MAX_SLIPS = 3;

/** Whether the engine's own reader is the one to say what is wrong with a text. */
function looksFamiliar(text: string): boolean {
  const clean = normalise(text);
  if (!clean.ok || /^[\d\s]*$|(?:^|[\s|])[FTSW] ?=/.test(clean.value) || PYSOL_BOARD.test(clean.value))
    return true;
  const piles = words(clean.value).map(readCards);
  const slips = piles.filter((pile) => !pile.ok).length;
  return slips <= MAX_SLIPS && (2 * slips < piles.length || /^(?:(?:10|\w)[CDHS]){2}/.test(clean.value));
}

/** One kind of line break, and none between an option's sign and its name, where `D` would read as a move. */
const unwrapped = (text: string): string =>
  visible(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/([/-])\n(?=d)/gi, '$1')
    .trim();

function readAny(raw: string): Result<Reading, Fault> {
  const own = parseDraft(raw, 1);
  if (own.ok) return ok({ draft: own.value });
  if (raw.length > MAX_INPUT_LENGTH) return own;
  const text = unwrapped(raw);
  const [cards, moves] = splitAtMoves(text);
  // The digits of a link of ours would be read without its moves and rules.
  for (const read of isOurLink(text) ? [] : READERS) {
    const reading = read(cards);
    if (!reading) continue;
    // These readers pass over the words around a deal.
    return reading.ok && moves ? refuse('movesAfter') : reading;
  }
  return looksFamiliar(text) ? own : refuse('unknownFormat', { text: excerpt(text.split('\n', 1)[0]) });
}

function sight(text: string, draw: DrawCount, usualDraw: DrawCount): Result<Sighting, Fault> {
  const reading = readAny(text);
  if (!reading.ok) return reading;
  const told = reading.value.draw;
  return sightingOf({ ...reading.value.draft, draw: told === 'usual' ? usualDraw : (told ?? draw) });
}

/** Reads a position or a deal in any format, `??` included. A draw that the text spells out comes before `draw`. */
export const parseSighting = (text: string, draw: DrawCount): Result<Sighting, Fault> =>
  sight(text, draw, draw);

/** A game to open, or a position with `??`, which can only be given advice. */
export type Pasted = GameTarget | ({ readonly type: 'sighting' } & Sighting);

const isAboutNumber = ({ key }: InputError): boolean =>
  key === 'errors.dealNumber' || key === 'errors.tooLong';

/** `parseGameText` for every format. Like a link, a Green Felt link or a command line brings its own draw. */
export function parsePasted(text: string, chosen: Rules | DrawCount): Result<Pasted, Fault> {
  const rules = rulesOf(chosen);
  const own = parseGameText(text, rules);
  if (own.ok || isAboutNumber(own.error) || isOurLink(text)) return own;
  const [cards, moveText] = splitAtMoves(unwrapped(text));
  const seen = sight(cards, rules.draw, 1);
  // A deal number, and a fault in its moves.
  if (!seen.ok) return /^errors\.(unknown|illegal)Move$/.test(own.error.key) ? own : seen;
  const moves = parseMoves(moveText);
  if (!moves.ok) return moves;
  const { position, standIns } = seen.value;
  const start = withRules(position, { ...rules, draw: position.draw });
  const hidden = checkNoneShown(seen.value, moves.value);
  if (!hidden.ok) return hidden;
  const end = replay(start, moves.value);
  if (!end.ok) return end;
  return ok(
    standIns.length > 0
      ? { type: 'sighting', position: end.value, standIns }
      : { type: 'game', start, moves: moves.value },
  );
}
