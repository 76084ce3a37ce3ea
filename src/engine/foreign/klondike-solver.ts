// What ShootMe's Klondike-Solver is given and what it prints. A report often pastes one after the other.
import { formatPosition } from '../format';
import { parseDraft, parseDrawCount } from '../parse';
import { type Column, COLUMN_IDS, type Position } from '../position';
import { collect, ok, type Result } from '../result';
import { normalise, readCards } from '../text';
import { foundationsOf } from './foundations';
import { type Fault, type Reader, type Reading, refuse } from './reading';

const [WASTE, STOCK, LAST_LINE] = [0, 8, 12];

/** From line 0 or 1, even if the line breaks are lost. */
const BOARD = /(?:^|[^\d:])((?:0 ?:[^:]{0,200})?1 ?:[^:]{0,200}2 ?:[^:]{0,200}3 ?:)/;
const BOARD_END = /MINIMUM\s+MOVES|-{8}/;

/** Each line's text, by its number. Empty ones may be left out, but for the columns. */
function linesOf(board: string): Result<string[], Fault> {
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
function readLine(text: string, line: number): Result<Column, Fault> {
  const parts = collect(text.split(/[-–−]/), readCards);
  if (!parts.ok) return parts;
  const [up, ...down] = parts.value;
  const isColumn = line > WASTE && line < STOCK;
  if (down.some((cards) => cards.length !== 1 || !isColumn)) return refuse('boardTurned', { line });
  return ok({ down: down.flat().reverse(), up: up.reverse() });
}

function readBoard(board: string): Result<Position, Fault> {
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
    `(?:^|\\s)(?:/|--?)\\s?(?:${names.map((name) => [...name].join('\\s?')).join('|')})${value}`,
    'g',
  );

/** MinimalKlondike, by the same author, gives the draw to `-D`, and the deck string no option. */
const DRAW_OPTION = option(['DC', 'DRAW'], `(?![A-Z])[\\s=']*(\\w*)`);
const SHORT_DRAW_OPTION = option(['D'], ' ([13])(?= )');
const NUMBER_OPTION = option(['STATES', 'S', 'MULTI', 'M', 'OUT', 'O'], ' \\d{1,10}(?!\\d)');
const MOVES_OPTION = option(['M'], ' [A-Z@]');
const DECK_OPTION = option(['DECK', 'D'], `[\\s=']*\\d`);
/** Shells continue a line after `\` or `^`, and mail quotes it with `>`. */
const DIGITS = /\d(?:[\d \t]|[\\^]?\n[>\s]*)*/g;
/** Fewer digits in a row are some other number. */
const MIN_DECK_DIGITS = 40;

function readDraw(command: string): Result<Reading['draw'], Fault> {
  const values = [DRAW_OPTION, SHORT_DRAW_OPTION].flatMap((flag) => [...command.matchAll(flag)]);
  const draws = collect(values, ([, value]) => parseDrawCount(value));
  if (!draws.ok) return draws;
  return new Set(draws.value).size > 1 ? refuse('severalGames') : ok(draws.value[0]);
}

function decksIn(command: string): string[] {
  const rest = [DRAW_OPTION, SHORT_DRAW_OPTION, NUMBER_OPTION].reduce(
    (text, flag) => text.replace(flag, ' /'),
    command,
  );
  const runs = (rest.match(DIGITS) ?? []).map((run) => run.replace(/\D/g, ''));
  return runs.filter((digits) => digits.length >= MIN_DECK_DIGITS);
}

export const readKlondikeSolver: Reader = (raw) => {
  const clean = normalise(raw);
  if (!clean.ok) return clean;
  const text = clean.value.replace(/[^\S\n]+/g, ' ').replace(/^(?:> ?)+/gm, '');
  const found = BOARD.exec(text);
  const start = found ? found.index + found[0].length - found[1].length : text.length;
  const [board] = text.slice(start).split(BOARD_END, 1);
  const after = text.slice(start + board.length);
  if (BOARD.test(after)) return refuse('severalGames');
  // An option may touch the digits before it, where a line break was lost.
  const command = `${text.slice(0, start)}:${after}`.replace(/(\d)\//g, '$1 /');
  const decks = decksIn(command);
  if ((!found && decks.length === 0) || command.search(MOVES_OPTION) >= 0) return undefined;

  const drafts = collect(decks, (digits): Result<Position, Fault> => parseDraft(digits, 1));
  if (!drafts.ok) return drafts;
  const printed = found ? readBoard(board) : ok(drafts.value[0]);
  if (!printed.ok) return printed;
  const differs = (draft: Position): boolean => formatPosition(draft) !== formatPosition(printed.value);
  if (drafts.value.some(differs)) return refuse('severalGames');
  const draw = readDraw(command);
  if (!draw.ok) return draw;
  return ok({
    draft: printed.value,
    draw: draw.value ?? (command.search(DECK_OPTION) < 0 ? undefined : 'usual'),
  });
};
