// Finds a link in a message. Its end is the hard part: a blank or a line break may be inside it, or after it.
import { withoutPunctuation } from './query';

/** One place where the link may end. */
export interface Ending {
  readonly query: string;
  /** What the message says next, on the same line. */
  readonly rest: string;
}

/** A link with real blanks may end with 52 cards, and some of those read as words. */
const MAX_DOUBTFUL_WORDS = 60;
const LINK_SYNTAX = /\w=|=\d|&[a-z]|%[\da-f]{2}|\w\||\|[\w/]|\w>[\w%]|\w\+\w|^d$/i;
const MAYBE_LINK = /^(?:[\w=&]{0,4}|[\da-fhjkqstw♣♦♥♠♧♢♡♤<>|/=+-]+)$/i;
const ANOTHER_LINK = /^[^&]*(?::\/\/|\?(?:deal|position)=)/i;
const SENTENCE_END = /[.!)\]»”]$/;

/** One `\n` for each line break, without the indent or the `> ` of a quoted mail. */
const unwrapped = (text: string): string =>
  text
    .split(/\r\n?|[\n\u2028]/)
    .map((line) => line.replace(/^\s*(?:>+\s+)*/, '').trimEnd())
    .join('\n');

/** The text from the first parameter on. Its name may be cut by a line break, or escaped inside another link. */
function fromFirstParameter(text: string, names: readonly string[]): string | undefined {
  const cut = (whole: string): string => [...whole, ''].join('\\n?');
  const sign = (code: string): string => `${cut('%')}(?:${cut('25')}){0,2}${cut(code)}`;
  const name = names.map(cut).join('|');
  const start = new RegExp(`(^|[?&;]|${sign('3F')}|${sign('26')})(?:${name})(?:=|${sign('3D')})`, 'im');
  const found = start.exec(text);
  return found ? text.slice(found.index + found[1].length) : undefined;
}

/** Where the first link of a message may end, the longest first. None if the message holds no link. */
export function linkEndings(message: string, names: readonly string[]): Ending[] {
  const text = fromFirstParameter(unwrapped(message), names);
  if (text === undefined) return [];
  let ends: number[] = [];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const end = index + word.length;
    const bare = withoutPunctuation(word);
    const isTarget = /^>?[1-7f]$/i.test(bare) && (word[0] === '>' || text.endsWith(' > ', index));
    const fillsItsLine = text[index - 1] === '\n' && text[end] === '\n';
    if (index > 0 && ANOTHER_LINK.test(word)) break;
    if (index === 0 || LINK_SYNTAX.test(bare) || isTarget) ends = [end];
    else if (ends.length < MAX_DOUBTFUL_WORDS && (MAYBE_LINK.test(bare) || fillsItsLine)) ends.unshift(end);
    else break;
    if (SENTENCE_END.test(word) && text[end] !== '\n') break;
  }
  return ends.map((end) => ({ query: text.slice(0, end), rest: text.slice(end).split('\n', 1)[0] }));
}
