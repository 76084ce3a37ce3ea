// A draft is a position as some text gives it. Whatever the format, it is checked here.
import { type Card, DECK, SUITS } from './cards';
import { formatCard } from './format';
import {
  type Column,
  COLUMN_IDS,
  foundationCards,
  MAX_FACE_DOWN,
  type Position,
  STOCK_SIZE,
} from './position';
import { collect, fail, ok, type Result } from './result';
import { columnRefusal } from './rules';
import { UNSEEN } from './text';

export const cardsOf = ({ foundations, columns, stock, waste }: Position): Card[] => [
  ...SUITS.flatMap((suit) => foundationCards(foundations, suit)),
  ...columns.flatMap(({ down, up }) => [...down, ...up]),
  ...stock,
  ...waste,
];

export const missingFrom = (cards: readonly Card[]): Card[] => DECK.filter((card) => !cards.includes(card));

export function checkRepeats(cards: readonly Card[]): Result<undefined> {
  const twice = cards.find((card, index) => card !== UNSEEN && cards.indexOf(card) < index);
  return twice === undefined ? ok(undefined) : fail('duplicateCard', { card: formatCard(twice) });
}

function checkFaceDown({ down, up }: Column, index: number): Result<undefined> {
  const column = index + 1;
  if (down.length > MAX_FACE_DOWN) return fail('tooManyFaceDown', { column, limit: MAX_FACE_DOWN });
  return down.length > 0 && up.length === 0 ? fail('nothingFaceUp', { column }) : ok(undefined);
}

export function checkRun({ up }: Column, index: number): Result<undefined> {
  const at = up.findIndex((card, place) => place > 0 && columnRefusal(card, up[place - 1]));
  if (at < 0) return ok(undefined);
  return fail('notARun', { column: index + 1, card: formatCard(up[at]), below: formatCard(up[at - 1]) });
}

export function checkDraft(draft: Position): Result<Position> {
  const { columns, stock, waste } = draft;
  if (columns.length !== COLUMN_IDS.length) return fail('columnCount', { count: columns.length });
  const faceDown = collect(columns, checkFaceDown);
  if (!faceDown.ok) return faceDown;
  const cards = cardsOf(draft);
  if (cards.includes(UNSEEN)) return fail('needsEveryCard');
  const repeats = checkRepeats(cards);
  if (!repeats.ok) return repeats;
  const [missing] = missingFrom(cards);
  if (missing !== undefined) return fail('missingCard', { card: formatCard(missing) });
  const runs = collect(columns, checkRun);
  if (!runs.ok) return runs;
  const count = stock.length + waste.length;
  return count > STOCK_SIZE ? fail('stockSize', { count, limit: STOCK_SIZE }) : ok(draft);
}
