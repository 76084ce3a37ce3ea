import { parseJson } from '../schema';
import { pacer } from './pace';

/** `JSON.parse` cannot be interrupted, so the long list is handed to it in pieces of about this length. */
const PIECE_LENGTH = 200_000;

/** The index of the quote that closes the string opened at `start`, or the end of the text. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let escapes = 0;
    while (text[end - 1 - escapes] === '\\') escapes++;
    if (escapes % 2 === 0) return end;
  }
  return text.length;
}

/** In the top object's list `name`: the index of its `[`, of a comma after each piece, and of its `]`. */
function* cutsIn(text: string, name: string): Generator<number, void, void> {
  let depth = 0;
  let key = '';
  let cut: number | undefined;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      const start = at;
      at = endOfString(text, start);
      if (depth === 1) key = text.slice(start + 1, at);
    } else if (character === '{' || character === '[') {
      if (++depth === 2 && character === '[' && key === name) yield (cut = at);
    } else if (character === '}' || character === ']') {
      if (--depth === 1 && cut !== undefined) return yield at;
    } else if (character === ',' && depth === 2 && cut !== undefined && at - cut > PIECE_LENGTH)
      yield (cut = at);
  }
}

/** As `parseJson`, for an object with one very long list, and without holding up the page. */
export async function parseLongJson(text: string, listName: string): Promise<unknown> {
  const breathe = pacer();
  const items: unknown[] = [];
  let first: number | undefined;
  let last: number | undefined;
  for (const cut of cutsIn(text, listName)) {
    const piece = last === undefined ? [] : parseJson(`[${text.slice(last + 1, cut)}]`);
    if (!Array.isArray(piece)) return undefined;
    for (const item of piece) items.push(item);
    [first, last] = [first ?? cut, cut];
    await breathe();
  }
  if (first === undefined) return parseJson(text);
  const rest = parseJson(text.slice(0, first + 1) + text.slice(last));
  return rest && { ...rest, [listName]: items };
}
