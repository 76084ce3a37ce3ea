// What ShootMe's Klondike-Solver is given and what it prints. A report often pastes one after the other.
import { LEAST_DECK_DIGITS } from '../outside';
import { parseDraft, parseDrawCount } from '../parse';
import { type Column, COLUMN_IDS, type Position } from '../position';
import { collect, ok, type Result } from '../result';
import { readCards } from '../text';
import { foundationsOf } from './foundations';
import { type PasteError, type Format, inCapitals, type Reading, refuse } from './reading';
import { BLANK, boardsMarkedBy, CARD, countCards, spansOf } from './surroundings';

const [WASTE, STOCK, LAST_LINE] = [0, 8, 12];

/** From line 0 or 1, even if the line breaks are lost. */
const BOARD = /(?:^|[^\d:])((?:0 ?:[^:]{0,200})?1 ?:[^:]{0,200}2 ?:[^:]{0,200}3 ?:)/;

/** Each line's text, by its number. Empty ones may be left out, but for the columns. */
function linesOf(board: string): Result<string[], PasteError> {
  const [, ...parts] = board.split(/(\d{1,2}) ?:/);
  const lines: string[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const line = Number(parts[at]);
    if (line < lines.length || line > LAST_LINE) return refuse('boardOrder', { line });
    lines[line] = parts[at + 1];
  }
  const lacking = COLUMN_IDS.findIndex((_, index) => lines[index + 1] === undefined);
  if (lacking >= 0) return refuse('boardLine', { line: lacking + 1 });
  return ok(Array.from({ length: LAST_LINE + 1 }, (_, line) => lines[line] ?? ''));
}

/** A line goes from the top card down, and each face-down card has a dash of its own. */
function readLine(text: string, line: number): Result<Column, PasteError> {
  const parts = collect(text.split(/[-–−]/), readCards);
  if (!parts.ok) return parts;
  const [up, ...down] = parts.value;
  const isColumn = line > WASTE && line < STOCK;
  if (down.some((cards) => cards.length !== 1 || !isColumn)) return refuse('boardTurned', { line });
  return ok({ down: down.flat().reverse(), up: up.reverse() });
}

function readBoard(board: string): Result<Position, PasteError> {
  const texts = linesOf(board);
  if (!texts.ok) return texts;
  const lines = collect(texts.value, readLine);
  if (!lines.ok) return lines;
  const foundations = foundationsOf(lines.value.slice(STOCK + 1).flatMap(({ up }) => up));
  if (!foundations.ok) return foundations;
  return ok({
    draw: 1,
    foundations: foundations.value,
    columns: lines.value.slice(WASTE + 1, STOCK),
    stock: lines.value[STOCK].up.toReversed(),
    waste: lines.value[WASTE].up,
  });
}

/** An option and its digits. A terminal may have broken the line anywhere in them. */
const option = (names: readonly string[], value: string): RegExp =>
  new RegExp(
    `(?:^|[\\s"]|\\b(?=/))(?:/|--?)\\s?(?:${names.map((name) => [...name].join('\\s?')).join('|')})${value}`,
    'gi',
  );

/** MinimalKlondike, by the same author, gives the draw to `-D`, and the deck string no option. */
const DRAW_OPTION = option(['DC', 'DRAW'], `(?![A-Z])[\\s='"]*(\\w*)`);
const SHORT_DRAW_OPTION = option(['D'], '\\s+([13])(?=[^\\S\\n])');
const NUMBER_OPTION = option(['STATES', 'S', 'MULTI', 'M', 'OUT', 'O'], '\\s+\\d{1,10}(?!\\d)');
const MOVES_OPTION = option(['M'], '\\s+"?[A-L@]{2}');
const DECK_OPTION = option(['DECK', 'D'], `[\\s='"]*\\d`);

/** With the draw of the command line, wherever that is in the text. */
function withDraw(draft: Result<Position, PasteError>, text: string): Result<Reading, PasteError> {
  if (!draft.ok) return draft;
  const values = [DRAW_OPTION, SHORT_DRAW_OPTION].flatMap((flag) => [...text.matchAll(flag)]);
  const draws = collect(values, ([, value]) => parseDrawCount(value));
  if (!draws.ok) return draws;
  if (new Set(draws.value).size > 1) return refuse('severalGames');
  return ok({
    draft: draft.value,
    draw: draws.value[0] ?? (text.search(DECK_OPTION) < 0 ? undefined : 'usual'),
  });
}

export const KLONDIKE_SOLVER: Format = {
  find: boardsMarkedBy(`\\d{1,2} ?:(?=${BLANK}*(?:${CARD}|1[0-2]? ?:|$))|[-–−]${CARD}\\b`, '\\-–−'),
  read: inCapitals((passage, text) => {
    const found = BOARD.exec(passage);
    // Other programs number their columns too, but have no dash, no line 0 and no line 8.
    if (!found || countCards(passage) === 0 || !/[-–−](?:10|[\w?])[CDHS?]|(?:0|8|12) ?:/.test(passage))
      return undefined;
    return withDraw(readBoard(passage.slice(found.index + found[0].length - found[1].length)), text);
  }),
};

/** Shells continue a line after `\` or `^`. */
const BREAK = '(?:[^\\S\\n]|[\\\\^]?\\n)*';
const DECK_CARD = `(?:0${BREAK}[1-9]|1${BREAK}[0-3])${BREAK}[1-4]`;
const WHOLE_DECK = new RegExp(`\\b${DECK_CARD}(?:${BREAK}${DECK_CARD}){51}\\b`, 'g');
const DIGITS = new RegExp(`\\d(?:${BREAK}\\d)*`, 'g');
const HALF = `\\d{${LEAST_DECK_DIGITS / 2}}`;
/** In a row, over a break, or in groups of a card each. */
const LIKE_A_DECK = new RegExp(`${HALF}\\D*${HALF}|^(?:\\d{3}\\s+){20}`);

export const DECK_STRING: Format = {
  find(text) {
    // The moves of MinimalKlondike's `-M` are not read, and without them the deck is another game.
    if (text.search(MOVES_OPTION) >= 0) return [];
    const rest = [DRAW_OPTION, SHORT_DRAW_OPTION, NUMBER_OPTION].reduce(
      (left, flag) => left.replace(flag, (found) => ' /'.padEnd(found.length)),
      text,
    );
    const whole = spansOf(rest, WHOLE_DECK);
    const damaged = spansOf(rest, DIGITS).filter(({ start, end }) =>
      LIKE_A_DECK.test(rest.slice(start, end)),
    );
    return [
      ...whole,
      ...damaged.filter((run) => !whole.some(({ end }) => run.start < end && end <= run.end)),
    ];
  },
  read: (digits, text) => withDraw(parseDraft(digits.replace(/\D/g, ''), 1), text),
};
