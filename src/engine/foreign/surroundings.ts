// A deal seldom comes alone: a greeting, a signature or a program's chatter surrounds it. This finds where it lies.
import { withSuitLetters } from '../text';
import type { Span } from './reading';

/** The source of a pattern, to be matched in any letter case. */
export const CARD = '(?:(?:10|[2-9ATJQK])[CDHS]|\\?\\?)';
/** What may part two cards on a line. */
export const BLANK = '(?:[^\\S\\n]|[,;"`])';
/** What follows a card that is neither the start of a word (« As-tu ») nor that of a move. */
export const CARD_END = "(?![\\p{L}\\d'’-]| ?>)";
/** With more words than this that are no cards, a text is not a deal with a slip in it. */
export const MAX_SLIPS = 3;

export const pattern = (source: string): RegExp => new RegExp(source, 'gimu');

const QUOTE_MARK = '(?:^|\\s)>+(?=\\s)';
const FIRST_MARK = new RegExp(`(\\b${CARD})?${QUOTE_MARK}`, 'i');
const MOVE_OR_MARK = pattern(`(${CARD} > (?:\\d\\d?|f)(?![\\w:=]))|${QUOTE_MARK}`);

/** A command reads a mail as one line, where each `>` tells where a line began. A first one after a card is a move's. */
function withLinesRestored(text: string): string {
  const first = /[\r\n]/.test(text.trim()) ? null : FIRST_MARK.exec(text);
  return first && !first[1] ? text.replace(MOVE_OR_MARK, (_, move?: string) => move ?? '\n') : text;
}

/** One kind of line break and of space, suits as letters, and neither a mail's `>` nor a chat's code fence. */
export const unquoted = (text: string): string =>
  withLinesRestored(withSuitLetters(text))
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/^[^\S\n]*(?:>[^\S\n]*)+/gm, '')
    .replace(/^[^\S\n]*(?:```|~~~)[a-z]*[^\S\n]*$/gim, '')
    .trim();

const MOVE = '(?:d|(?:\\w{2}|10\\w) ?> ?\\w+)(?![^\\s,;"`.!?)])';
const CARD_MOVE = pattern(`${CARD} ?> ?[1-7f]\\b`);
const ONLY_CARDS = new RegExp(`^${CARD}+$`, 'i');
const wordsOf = (text: string): string[] => text.match(/[\p{L}\d?]+/gu) ?? [];

/** Those that a move names are left out. */
export const countCards = (text: string): number =>
  wordsOf(text.replace(CARD_MOVE, ''))
    .filter((word) => ONLY_CARDS.test(word))
    .join('')
    .replaceAll('10', 'T').length / 2;

/** Whether someone speaks between two pieces of a board, which then are not of the same board. */
function isTalk(gap: string): boolean {
  const wholeLines = gap.split('\n').slice(1, -1);
  return (
    wordsOf(gap).filter((word) => !ONLY_CARDS.test(word)).length > MAX_SLIPS ||
    wholeLines.some((line) => /\p{L}{3}/u.test(line) && countCards(line) === 0)
  );
}

export const spansOf = (text: string, marks: RegExp): Span[] =>
  Array.from(text.matchAll(marks), ({ 0: mark, index }) => ({ start: index, end: index + mark.length }));

/**
 * Finds the boards of a format, given the `marks` that only it writes and the `signs` that it puts among its cards.
 * A board goes from its first mark to its last, then takes the cards that follow on that line, and the lines of cards below.
 */
export function boardsMarkedBy(marks: string, signs = ''): (text: string) => Span[] {
  const between = `(?:${BLANK}|[${signs}])`;
  const lastLine = `(?:(?:${between}*${CARD})+${CARD_END}(?:${BLANK}*[${signs}])*|[\\p{L}\\d]*)`;
  const below = (cards: string): string => `(?:${between}*\\n)+(?:${between}*${CARD})${cards}`;
  // A sentence may start with one word that reads as a card, but not with two.
  const rest = new RegExp(
    `${lastLine}(?:${below(`+(?=${between}*\\.?$)`)}|${below(`{2,}${CARD_END}`)})*`,
    'imuy',
  );
  const anyMark = pattern(marks);
  return (text) => {
    const boards: Span[] = [];
    for (const { start, end } of spansOf(text, anyMark)) {
      const last = boards.at(-1);
      if (last && !isTalk(text.slice(last.end, start))) boards[boards.length - 1] = { ...last, end };
      else boards.push({ start, end });
    }
    return boards.map(({ start, end }) => {
      rest.lastIndex = end;
      return { start, end: end + (rest.exec(text)?.[0].length ?? 0) };
    });
  };
}

const NEXT_MOVE = new RegExp(`^[\\s,;"\`]*${MOVE}`, 'i');
/** In a sentence, a lone `d` or `AH>f` is only talk. Two in a row are a list, and so is one that has its own line or label. */
const LIST_OF_MOVES = new RegExp(`(?:^|[\\s,;"\`(])${MOVE}[ \\t,;]+${MOVE}|(?:^|:\\s)${MOVE}[ \\t]*$`, 'im');
const LINE_OF_MOVES = new RegExp(`^${BLANK}*${MOVE}|${CARD} ?> ?[1-7f]${BLANK}*$`, 'i');

/** The moves in what follows a deal. All that lies among them is kept, so that a slip is refused and never skipped. */
export function movesIn(after: string): string {
  const start = NEXT_MOVE.test(after) ? 0 : after.search(LIST_OF_MOVES);
  if (start < 0) return '';
  const lines = after
    .slice(start)
    .replace(/^[\s:(]+/, '')
    .split('\n');
  const last = lines.findLastIndex((line) => LINE_OF_MOVES.test(line));
  return lines
    .slice(0, Math.max(0, last) + 1)
    .join('\n')
    .replace(/[ .!?)]{1,4}$/, '');
}
