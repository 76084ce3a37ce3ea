import { dealPosition } from './deal';
import { formatMoves, formatPosition } from './format';
import type { Move } from './move';
import { parseDealNumber, parseDrawCount, parseMoves, parsePosition, replay, splitAtMoves } from './parse';
import type { DrawCount, Position } from './position';
import { collect, fail, ok, type Result } from './result';
import { MAX_INPUT_LENGTH, visible } from './text';

export interface GameTarget {
  readonly type: 'game';
  readonly start: Position;
  readonly moves: Move[];
  readonly deal?: number;
}

type LinkTarget = GameTarget | { readonly type: 'lesson'; readonly id: string };

export interface Link {
  /** Lower case and without its region. It may not be one that we speak. */
  readonly language?: string;
  /** Undefined when the link asks for nothing. */
  readonly target: Result<LinkTarget | undefined>;
}

const TARGETS = ['deal', 'position', 'lesson'];
const PARAMETERS = [...TARGETS, 'moves', 'draw', 'lang'];

/** Our parameters, still escaped. Mail programs leave `&amp;` in links. */
const splitQuery = (query: string): string[][] =>
  query
    .replace(/^\?|#.*/gs, '')
    .split(/&(?:amp;)?/)
    .map((part) => part.split('='))
    .map(([name, ...value]) => [name.toLowerCase(), value.join('=')])
    .filter(([name]) => PARAMETERS.includes(name));

function unescaped([name, value]: string[]): Result<[string, string]> {
  try {
    return ok([name, decodeURIComponent(value.replaceAll('+', ' ')).trim()]);
  } catch {
    return fail('cutShort', { name });
  }
}

function withMoves(start: Position, text: string, deal?: number): Result<GameTarget> {
  const moves = parseMoves(text);
  if (!moves.ok) return moves;
  const end = replay(start, moves.value);
  return end.ok ? ok({ type: 'game', start, moves: moves.value, deal }) : end;
}

function fromNumber(text: string, draw: DrawCount, moves: string): Result<GameTarget> {
  const deal = parseDealNumber(text);
  return deal.ok ? withMoves(dealPosition(deal.value, draw), moves, deal.value) : deal;
}

function fromCards(text: string, draw: DrawCount, moves: string): Result<GameTarget> {
  const start = parsePosition(text, draw);
  return start.ok ? withMoves(start.value, moves) : start;
}

function readTarget(parameters: string[][]): Link['target'] {
  const names = parameters.map(([name]) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) return fail('repeatedParameter', { name: repeated });
  const [first, second] = names.filter((name) => TARGETS.includes(name));
  if (second) return fail('conflictingParameters', { first, second });

  const entries = collect(parameters, unescaped);
  if (!entries.ok) return entries;
  const values = new Map(entries.value);
  const draw = parseDrawCount(values.get('draw') ?? '1');
  if (!draw.ok) return draw;
  const [text = '', moves = ''] = [values.get(first), values.get('moves')];
  if (first === 'deal') return fromNumber(text, draw.value, moves);
  if (first === 'position') return fromCards(text, draw.value, moves);
  if (moves) return fail('movesWithoutGame');
  if (first === 'lesson') return text ? ok({ type: 'lesson', id: text }) : fail('noLesson');
  return ok(undefined);
}

/** Reads the query of a link, with or without its `?`. */
export function parseLink(query: string): Link {
  const language = /(?:^|[?&;])lang=([a-z]+)/i.exec(query)?.[1].toLowerCase();
  if (query.length > MAX_INPUT_LENGTH)
    return { language, target: fail('tooLong', { limit: MAX_INPUT_LENGTH }) };
  return { language, target: readTarget(splitQuery(query)) };
}

/**
 * The query of a game, from its `?`. It holds only letters, digits and `%+&=`, and ends in a letter or digit,
 * so chat apps neither cut it nor take part of it for markup.
 */
export function formatLink(game: { start: Position; moves: readonly Move[]; deal?: number }): string {
  const { start, moves, deal } = game;
  const escaped = (text: string): string => encodeURIComponent(text).replaceAll('%20', '+');
  const parts = [deal === undefined ? `position=${escaped(formatPosition(start))}` : `deal=${deal}`];
  if (start.draw !== 1) parts.push(`draw=${start.draw}`);
  if (moves.length > 0) parts.push(`moves=${escaped(formatMoves(moves))}`);
  return `?${parts.join('&')}`;
}

const QUERY = /(?:^|[?&])(?:deal|position|lesson|moves|draw|lang)=.*/im;
const PLAIN_WORD = /\s(?![acdfhjkqstw]{3})\p{L}{3}/iu;
const NUMBER_LABEL = /^(?:donne|deal)?\s*(?:n[°ºo]\.?|#)?\s*(?=\d)/i;
const NUMBER_LIKE = /^[-+\d\s,.]{1,40}$/;

function fromAddress(query: string): Result<GameTarget> {
  // A link in a sentence brings words and punctuation along.
  let end = PLAIN_WORD.exec(query)?.index ?? query.length;
  while (end > 0 && /[\s.,;!?)\]>»”"']/.test(query[end - 1])) end--;
  const { target } = parseLink(query.slice(0, end));
  if (!target.ok) return target;
  return target.value?.type === 'game' ? ok(target.value) : fail('noGameInLink');
}

/** Reads whatever a player may paste: a link, or a deal number or cards with their moves. A link brings its own draw. */
export function parseGameText(text: string, draw: DrawCount): Result<GameTarget> {
  if (text.length > MAX_INPUT_LENGTH) return fail('tooLong', { limit: MAX_INPUT_LENGTH });
  const clean = visible(text).trim();
  const query = QUERY.exec(clean)?.[0];
  if (query !== undefined) return fromAddress(query);
  if (/https?:\/\//i.test(clean)) return fail('noGameInLink');

  const [game, moves] = splitAtMoves(clean);
  const number = game.replace(/\s+/g, ' ').replace(NUMBER_LABEL, '');
  return NUMBER_LIKE.test(number) ? fromNumber(number, draw, moves) : fromCards(game, draw, moves);
}
