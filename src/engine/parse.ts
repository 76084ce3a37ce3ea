import { type Card, DECK, SUITS } from './cards';
import { layOut, MAX_DEAL_NUMBER } from './deal';
import { formatCard, formatMove, RANK_LETTERS } from './format';
import { cardMove, DRAW, type Move } from './move';
import { toNotation } from './outside';
import {
  type Column,
  COLUMN_IDS,
  type DrawCount,
  foundationCards,
  MAX_FACE_DOWN,
  type Position,
  STOCK_SIZE,
} from './position';
import { collect, fail, ok, type Result } from './result';
import { columnRefusal, play } from './rules';
import { excerpt, normalise, readCard, readCards, words } from './text';

const SECTIONS = ['F', 'T', 'S', 'W'];

function checkDeck(cards: readonly Card[]): Result<readonly Card[]> {
  const twice = cards.find((card, index) => cards.indexOf(card) < index);
  const missing = DECK.find((card) => !cards.includes(card));
  if (twice !== undefined) return fail('duplicateCard', { card: formatCard(twice) });
  return missing === undefined ? ok(cards) : fail('missingCard', { card: formatCard(missing) });
}

function readDeal(text: string, draw: DrawCount): Result<Position> {
  const cards = readCards(text);
  if (!cards.ok) return cards;
  const deck = checkDeck(cards.value);
  if (deck.ok) return ok(layOut(deck.value, draw));
  return deck.error.key === 'errors.missingCard'
    ? fail('dealSize', { ...deck.error.values, count: cards.value.length })
    : deck;
}

function readColumn(text: string, index: number): Result<Column> {
  const column = index + 1;
  const halves = collect(text.split('|'), readCards);
  if (!halves.ok) return halves;
  if (halves.value.length !== 2) return fail('columnBar', { column });
  const [down, up] = halves.value;
  if (down.length > MAX_FACE_DOWN) return fail('tooManyFaceDown', { column, limit: MAX_FACE_DOWN });
  if (down.length > 0 && up.length === 0) return fail('nothingFaceUp', { column });
  return ok({ down, up });
}

function checkRun({ up }: Column, index: number): Result<undefined> {
  const at = up.findIndex((card, place) => place > 0 && columnRefusal(card, up[place - 1]));
  if (at < 0) return ok(undefined);
  return fail('notARun', { column: index + 1, card: formatCard(up[at]), below: formatCard(up[at - 1]) });
}

function readSections(text: string): Result<string[]> {
  const [before, ...parts] = text.replace(/\s+/g, ' ').split(/([FTSW]) ?=/);
  if (before.trim()) return fail('straySection', { text: excerpt(before.trim()) });
  const sections = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2) {
    if (sections.has(parts[at])) return fail('straySection', { text: `${parts[at]}=` });
    sections.set(parts[at], parts[at + 1]);
  }
  return collect(SECTIONS, (name) => {
    const section = sections.get(name);
    return section === undefined ? fail('missingSection', { section: `${name}=` }) : ok(section);
  });
}

function readFoundations(text: string): Result<number[]> {
  const letters = words(text).join('').replaceAll('10', 'T').split('');
  const ranks = letters.map((letter) => RANK_LETTERS.indexOf(letter));
  const valid = ranks.length === SUITS.length && !ranks.includes(-1);
  return valid ? ok(ranks) : fail('foundations', { text: excerpt(text.trim()) });
}

function readPosition(text: string, draw: DrawCount): Result<Position> {
  const sections = readSections(text);
  if (!sections.ok) return sections;
  const [tops, tableau, ...talon] = sections.value;
  const foundations = readFoundations(tops);
  if (!foundations.ok) return foundations;
  const columnTexts = tableau.split('/');
  if (columnTexts.length !== COLUMN_IDS.length) return fail('columnCount', { count: columnTexts.length });
  const columns = collect(columnTexts, readColumn);
  if (!columns.ok) return columns;
  const piles = collect(talon, readCards);
  if (!piles.ok) return piles;
  const [stock, waste] = piles.value;

  const deck = checkDeck([
    ...SUITS.flatMap((suit) => foundationCards(foundations.value, suit)),
    ...columns.value.flatMap(({ down, up }) => [...down, ...up]),
    ...stock,
    ...waste,
  ]);
  if (!deck.ok) return deck;
  const runs = collect(columns.value, checkRun);
  if (!runs.ok) return runs;
  const count = stock.length + waste.length;
  if (count > STOCK_SIZE) return fail('stockSize', { count, limit: STOCK_SIZE });
  return ok({ draw, foundations: foundations.value, columns: columns.value, stock, waste });
}

export function parseCard(text: string): Result<Card> {
  const clean = normalise(text);
  return clean.ok ? readCard(clean.value) : clean;
}

/** Reads a position or a deal, in our notation or another program's. */
export function parsePosition(text: string, draw: DrawCount = 1): Result<Position> {
  const clean = normalise(text);
  if (!clean.ok) return clean;
  if (!clean.value) return fail('empty');
  const notation = toNotation(clean.value);
  if (!notation.ok) return notation;
  return notation.value.includes('=') ? readPosition(notation.value, draw) : readDeal(notation.value, draw);
}

function readMove(word: string, index: number): Result<Move> {
  if (word === 'D') return ok(DRAW);
  const parts = /^(.{2,3})>([1-7F])$/.exec(word);
  const card = parts && readCard(parts[1]);
  if (!card?.ok || !parts) return fail('unknownMove', { index: index + 1, text: excerpt(word) });
  return ok(cardMove(card.value, parts[2] === 'F' ? 'foundation' : Number(parts[2]) - 1));
}

export function parseMoves(text: string): Result<Move[]> {
  const clean = normalise(text);
  return clean.ok ? collect(words(words(clean.value).join(' ').replace(/ ?> ?/g, '>')), readMove) : clean;
}

const FIRST_MOVE = /[\s,;](?:d(?![^\s,;])|(?:10|\w)[CDHS♣♦♥♠♧♢♡♤] ?>)/i;

/** Parts the text of a game from the moves that follow it. */
export function splitAtMoves(text: string): [game: string, moves: string] {
  const cut = FIRST_MOVE.exec(text)?.index ?? text.length;
  return [text.slice(0, cut), text.slice(cut)];
}

/** The position after moves from outside, or the first one that is illegal. */
export function replay(start: Position, moves: readonly Move[]): Result<Position> {
  let position = start;
  for (const [index, move] of moves.entries()) {
    const outcome = play(position, move);
    if (!outcome.ok)
      return fail('illegalMove', { index: index + 1, move: formatMove(move), refusal: outcome.refusal });
    position = outcome.position;
  }
  return ok(position);
}

/** Takes thousands written apart too, as the game shows them: `4 294 967 295`, `4,294,967,295`. */
export function parseDealNumber(text: string): Result<number> {
  const clean = normalise(text);
  if (!clean.ok) return clean;
  const wellFormed = /^(\d+|\d{1,3}([ ,\u00a0\u202f]\d{3})+)$/.test(clean.value);
  const number = Number(clean.value.replace(/\D/g, ''));
  if (wellFormed && number >= 1 && number <= MAX_DEAL_NUMBER) return ok(number);
  return fail('dealNumber', { text: excerpt(text.trim()), limit: MAX_DEAL_NUMBER });
}

export function parseDrawCount(text: string): Result<DrawCount> {
  const count = text.trim();
  if (count === '1' || count === '3') return ok(count === '1' ? 1 : 3);
  return fail('drawCount', { text: excerpt(count) });
}
