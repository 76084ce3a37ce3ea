// Mail programs, messengers and trackers wrap, escape and extend a link on its way. This undoes their work.
import { visible } from './text';

/** `value` is undefined when the parameter is cut short or damaged. */
export interface Parameter {
  readonly name: string;
  readonly value?: string;
}

/** No value of ours holds a `%`, so whatever is still escaped was escaped once more. */
const MAX_UNESCAPES = 4;
const EQUALS = /=|%(?:25)*3D/i;
const SECOND_QUESTION_MARK = /\?(?=[a-z][\w-]+(?:=|%3D))/i;
/** What a value may end with. An ellipsis is kept to be noticed: it may stand for the rest of the link. */
const MEANINGFUL = /[\p{L}\p{N}=|%♣♦♥♠♧♢♡♤…]/u;

/** Without the punctuation that a sentence left at its end. */
export function withoutPunctuation(text: string): string {
  let end = text.length;
  while (end > 0 && !MEANINGFUL.test(text[end - 1])) end--;
  return text.slice(0, end);
}

const nameOf = (part: string): string =>
  part
    .replaceAll('\n', '')
    .split(EQUALS, 1)[0]
    .replace(/%[\da-f]{2}|\W/gi, '')
    .toLowerCase()
    .replace(/^(amp)+/, '');

function unescaped(part: string): string | undefined {
  // A tracker that takes `deal%3D1` for a name writes it back with an empty value.
  const whole = part.indexOf('=') === part.length - 1 && /%(25)*3D/i.test(part) ? part.slice(0, -1) : part;
  try {
    return decodeURIComponent(whole.replace(/%\n?(\w)\n?(\w)(?:\n(?=%[89ab]))?/gi, '%$1$2'));
  } catch {
    return undefined;
  }
}

function readPart(part: string, names: readonly string[], unescapes: number): Parameter[] {
  const name = nameOf(part);
  if (!names.includes(name)) {
    const cut = name.length > 1 && !part.includes('=') && names.find((whole) => whole.startsWith(name));
    return cut ? [{ name: cut }] : [];
  }
  if (part.includes('%')) {
    const plain = unescapes < MAX_UNESCAPES ? unescaped(part) : undefined;
    return plain === undefined ? [{ name }] : readQuery(plain, names, unescapes + 1);
  }
  const text = visible(part.split('=').slice(1).join('=')).replaceAll('+', ' ').trim();
  // A value that opens a bracket may well close it.
  const value = /[<([{]/.test(text) ? text : withoutPunctuation(text) || text;
  return [value.endsWith('…') ? { name } : { name, value }];
}

/** The parameters that have one of these names, unescaped. A line break in a value is left there, as `\n`. */
export function readQuery(query: string, names: readonly string[], unescapes = 0): Parameter[] {
  return (
    query
      .replace(/\r\n?/g, '\n')
      .replace(/&#(?:38|x26);/gi, '&')
      .replace(/^\?+|#.*/gs, '')
      .split('&')
      // Another site's parameter may hold a whole address, whose query is not ours.
      .flatMap((part) =>
        part.includes('/') && !names.includes(nameOf(part)) ? [] : part.split(SECOND_QUESTION_MARK),
      )
      .flatMap((part) => readPart(part, names, unescapes))
  );
}
