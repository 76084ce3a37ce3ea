// The other programs' formats that a link may hold are rewritten in our notation, so that one reader checks them all.
import { DECK, SUIT_LETTERS } from './cards';
import { RANK_LETTERS } from './format';
import { COLUMN_IDS, STOCK_SIZE } from './position';
import { collect, fail, ok, type Result } from './result';
import { readCards, words } from './text';

const DECK_DIGITS = 3 * DECK.length;
/** Fewer digits are some other number, and not a deck string cut short. */
export const LEAST_DECK_DIGITS = 40;

/** The 52 cards of a deck that is dealt row by row, in the order of our deals. */
export function dealtByRows<Item>(deck: readonly Item[]): Item[] {
  const stock = [...deck];
  const columns = COLUMN_IDS.map((): Item[] => []);
  for (const row of columns.keys()) {
    for (const column of columns.slice(row)) column.push(...stock.splice(0, 1));
  }
  return [...columns.flat(), ...stock];
}

/** ShootMe's deck string: three digits a card. */
function fromDeckString(digits: string): Result<string> {
  if (digits.length < LEAST_DECK_DIGITS) return fail('numberForCards', { text: digits });
  if (digits.length !== DECK_DIGITS) return fail('deckLength', { count: digits.length, limit: DECK_DIGITS });
  const cards = collect(digits.match(/.../g) ?? [], (text, index) =>
    /^(0[1-9]|1[0-3])[1-4]$/.test(text)
      ? ok(RANK_LETTERS[Number(text.slice(0, 2))] + SUIT_LETTERS[Number(text[2]) - 1])
      : fail('deckCard', { index: index + 1, text }),
  );
  return cards.ok ? ok(dealtByRows(cards.value).join(' ')) : cards;
}

function boardColumn(line: string, index: number): Result<string> {
  const firstUp = line.lastIndexOf('>') + 1;
  const [down, up] = [line.slice(0, firstUp), line.slice(firstUp)];
  if (down.replace(/<[^<>]*>/g, '').trim() || up.includes('<'))
    return fail('boardColumn', { column: index + 1 });
  // A stray word would otherwise pass for an eighth column.
  const cards = readCards(up);
  return cards.ok ? ok(`${down.replace(/[<>]/g, ' ')}|${up}`) : cards;
}

export const PYSOL_BOARD = /TALON ?:|<(?:10|[\w?])[CDHS?]>/;
const HEADER = /FOUNDATIONS ?:(\s*[CDHS]-(10|\w))*/;
/** ShootMe's `waste ==> stock <==`, else the cards on the line, up to a full stock. */
const TALON = new RegExp(
  `TALON ?:(?:([^=]*)==>([^=]*)<==|((?:(?:,|[^\\S\\n])*(?:10|[\\w?])[\\w?]){0,${STOCK_SIZE}}))`,
);

/** The PySol board or ShootMe's variant, even when a one-line field has lost its line breaks. */
function fromBoard(text: string): Result<string> {
  const header = HEADER.exec(text)?.[0] ?? '';
  const talon = TALON.exec(text);
  if (!talon) return fail('boardTalon');
  const [whole, waste = '', variantStock, stock = variantStock] = talon;
  const tableau = text.replace(header, '').replace(whole, '').trim();
  const tops = SUIT_LETTERS.map((suit) => new RegExp(`${suit}-(10|\\w)`).exec(header)?.[1] ?? '0').join(' ');
  const marked = tableau.startsWith(':');
  if (!marked && !header && !waste && !(tableau.includes('\n') && tableau.includes('<'))) {
    // Only the order of the cards is left, which is all that a deal needs.
    return ok(`${tableau.replace(/[<>]/g, ' ')} ${stock}`);
  }
  const lines = marked ? tableau.split(':').slice(1) : tableau.split('\n').filter((line) => line.trim());
  const columns = collect(lines, boardColumn);
  if (!columns.ok) return columns;
  return ok(`F=${tops} T=${columns.value.join('/')} S=${stock} W=${words(waste).reverse().join(' ')}`);
}

/** Normalised text in any format that we read, as a deal or position in our notation. */
export function toNotation(text: string): Result<string> {
  if (/^[\d\s]+$/.test(text)) return fromDeckString(text.replace(/\s/g, ''));
  return PYSOL_BOARD.test(text) ? fromBoard(text.replace(/\r/g, '\n')) : ok(text);
}
