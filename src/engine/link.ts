import { type DealKind, dealPosition } from './deal';
import { formatMoves, formatPosition } from './format';
import type { Move } from './move';
import {
  parseDealKind,
  parseDealNumber,
  parseDrawCount,
  parseMoves,
  parsePosition,
  replay,
  splitAtMoves,
} from './parse';
import { type Ending, linkEndings } from './pasted-link';
import type { Position, Rules } from './position';
import { type Parameter, readQuery } from './query';
import { fail, ok, type Result } from './result';
import { excerpt, MAX_INPUT_LENGTH, visible } from './text';
import { parseRules, withRules } from './variant';

export interface GameTarget {
  readonly type: 'game';
  readonly start: Position;
  readonly moves: Move[];
  readonly deal?: number;
  /** How the link says that the deal was chosen. */
  readonly level?: DealKind;
  /** The link is to the game's review: at the move of this number, or at its summary for 0. */
  readonly review?: number;
}

type LinkTarget = GameTarget | { readonly type: 'lesson' | 'puzzle'; readonly id: string };

export interface Link {
  /** Lower case and without its region. It may not be one that we speak. */
  readonly language?: string;
  /** The name after `page=`. It may not be that of a page. */
  readonly page?: string;
  /** Undefined when the link asks for nothing. */
  readonly target: Result<LinkTarget | undefined>;
}

const TARGETS = ['deal', 'position', 'lesson', 'puzzle'];
const PARAMETERS = [...TARGETS, 'moves', 'draw', 'passes', 'scoring', 'level', 'review', 'lang'];

const joined = (text: string): string => text.replaceAll('\n', '');

/** A line break may part two moves or cut one in two. Once joined, moves still tell where each ends. */
const unwrappedMoves = (text: string): string =>
  text.includes('\n') ? joined(text).replace(/d|(?:10|\w)[cdhs♣♦♥♠♧♢♡♤]>[1-7f]/gi, '$& ') : text;

function withMoves(start: Position, text: string, deal?: number): Result<GameTarget> {
  const moves = parseMoves(text);
  if (!moves.ok) return moves;
  const end = replay(start, moves.value);
  return end.ok ? ok({ type: 'game', start, moves: moves.value, deal }) : end;
}

function fromNumber(text: string, rules: Rules, moves: string): Result<GameTarget> {
  const deal = parseDealNumber(text);
  return deal.ok
    ? withMoves(withRules(dealPosition(deal.value, rules.draw), rules), moves, deal.value)
    : deal;
}

function fromCards(text: string, rules: Rules, moves: string): Result<GameTarget> {
  const start = parsePosition(text, rules.draw);
  return start.ok ? withMoves(withRules(start.value, { ...rules, draw: start.value.draw }), moves) : start;
}

/** One more than the number of moves stands for the move that was never made. */
function withReview(game: Result<GameTarget>, text: string | undefined): Result<GameTarget> {
  if (!game.ok || text === undefined) return game;
  const [review, last] = [Number(joined(text)), game.value.moves.length];
  const isMove = /^\d*$/.test(joined(text)) && review <= last + 1;
  return isMove ? ok({ ...game.value, review }) : fail('reviewMove', { text: excerpt(text), last });
}

function withLevel(game: Result<GameTarget>, text: string | undefined): Result<GameTarget> {
  if (!game.ok || text === undefined) return game;
  const level = parseDealKind(text);
  return level.ok ? ok({ ...game.value, level: level.value }) : level;
}

function readTarget(parameters: readonly Parameter[]): Link['target'] {
  const names = parameters.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) return fail('repeatedParameter', { name: repeated });
  const [first, second] = names.filter((name) => TARGETS.includes(name));
  if (second) return fail('conflictingParameters', { first, second });
  const damaged = parameters.find(({ value }) => value === undefined);
  if (damaged) return fail('cutShort', { name: damaged.name });

  const values = new Map(parameters.map(({ name, value }) => [name, value]));
  const draw = parseDrawCount(values.get('draw') ?? '1');
  if (!draw.ok) return draw;
  const [passes, scoring] = ['passes', 'scoring'].map((name) => values.get(name)?.replaceAll('\n', ''));
  const rules = parseRules(draw.value, passes, scoring);
  if (!rules.ok) return rules;
  const text = values.get(first) ?? '';
  const moves = unwrappedMoves(values.get('moves') ?? '');
  const whole = (game: Result<GameTarget>): Result<GameTarget> =>
    withLevel(withReview(game, values.get('review')), values.get('level'));
  if (first === 'deal') return whole(fromNumber(joined(text), rules.value, moves));
  // Only in a PySol board does a line break mean something.
  const cards = /talon/i.test(text) ? text : joined(text);
  if (first === 'position') return whole(fromCards(cards, rules.value, moves));
  if (moves) return fail('movesWithoutGame');
  if (first === 'lesson') return text ? ok({ type: 'lesson', id: joined(text) }) : fail('noLesson');
  if (first === 'puzzle') return text ? ok({ type: 'puzzle', id: joined(text).trim() }) : fail('noPuzzle');
  return ok(undefined);
}

/** Reads the query of a link, with or without its `?`. */
export function parseLink(query: string): Link {
  const language = /(?:^|[?&;]|%(?:25)?(?:26|3F))lang(?:=|%(?:25)?3D)([a-z]+)/i
    .exec(query)?.[1]
    .toLowerCase();
  if (query.length > MAX_INPUT_LENGTH)
    return { language, target: fail('tooLong', { limit: MAX_INPUT_LENGTH }) };
  const parameters = readQuery(query, [...PARAMETERS, 'page']);
  const page = parameters.find(({ name }) => name === 'page');
  const target = readTarget(parameters.filter(({ name }) => name !== 'page'));
  return { language, page: page && (page.value ?? ''), target };
}

/**
 * The query of a game, from its `?`. It holds only letters, digits and `%+&=`, and ends in a letter or digit,
 * so chat apps neither cut it nor take part of it for markup.
 */
export function formatLink(game: {
  start: Position;
  moves: readonly Move[];
  deal?: number;
  level?: DealKind;
  review?: number;
}): string {
  const { start, moves, deal, level = 'random', review } = game;
  const escaped = (text: string): string => encodeURIComponent(text).replaceAll('%20', '+');
  const parts = [deal === undefined ? `position=${escaped(formatPosition(start))}` : `deal=${deal}`];
  if (start.draw !== 1) parts.push(`draw=${start.draw}`);
  if (start.passes) parts.push(`passes=${start.passes}`);
  if (start.scoring) parts.push(`scoring=${start.scoring}`);
  if (level !== 'random' && !start.passes) parts.push(`level=${level}`);
  if (review !== undefined) parts.push(`review=${review}`);
  if (moves.length > 0) parts.push(`moves=${escaped(formatMoves(moves))}`);
  return `?${parts.join('&')}`;
}

const NUMBER_LABEL = /^(?:donne|deal)?\s*(?:n[°ºo]\.?|#)?\s*(?=\d)/i;
const NUMBER_LIKE = /^[-+\d\s,.]{1,40}$/;

function fromAddress(query: string): Result<GameTarget> {
  const { target } = parseLink(query);
  if (!target.ok) return target;
  return target.value?.type === 'game' ? ok(target.value) : fail('noGameInLink');
}

/** The longest reading that is a game. Failing that, what is wrong with the part that is surely a link. */
function fromMessage(endings: readonly Ending[]): Result<GameTarget> {
  const surest = fromAddress(endings[endings.length - 1].query);
  for (const { query, rest } of endings.slice(0, -1)) {
    const game = fromAddress(query);
    const spoken = /\p{L}/u.test(rest);
    // `?deal=11336 09244`: a number in two pieces. Its first half is another deal.
    if (!game.ok && !spoken && /deal=[\d\s]+$/i.test(query)) return game;
    if (!game.ok) continue;
    // `?deal=12⏎3 essais`: deal 123, or deal 12 and a sentence.
    const unclear = spoken && surest.ok && surest.value.deal !== game.value.deal;
    return unclear
      ? fail('unclearEnd', { first: `${surest.value.deal}`, second: `${game.value.deal}` })
      : game;
  }
  return surest;
}

export const isOurLink = (text: string): boolean => linkEndings(visible(text).trim(), PARAMETERS).length > 0;

/** Reads whatever a player may paste: a link, or a deal number or cards with their moves. A link brings its own rules. */
export function parseGameText(text: string, rules: Rules): Result<GameTarget> {
  if (text.length > MAX_INPUT_LENGTH) return fail('tooLong', { limit: MAX_INPUT_LENGTH });
  const clean = visible(text).trim();
  const endings = linkEndings(clean, PARAMETERS);
  if (endings.length > 0) return fromMessage(endings);
  if (/https?:\/\//i.test(clean)) return fail('noGameInLink');

  const [game, moves] = splitAtMoves(clean);
  const number = game
    .replace(/[\s"`]+/g, ' ')
    .trim()
    .replace(NUMBER_LABEL, '');
  return NUMBER_LIKE.test(number) ? fromNumber(number, rules, moves) : fromCards(game, rules, moves);
}
