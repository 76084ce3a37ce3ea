import { type Card, cardOf, KING, SUITS } from '../cards';
import { layOut } from '../deal';
import { dealtByRows } from '../outside';
import { parseDealNumber } from '../parse';
import { withoutPunctuation } from '../query';
import { fail, ok } from '../result';
import { excerpt } from '../text';
import { type Reader, refuse } from './reading';

const SHUFFLES = 7;
const MULTIPLIER = 16_807;
const MODULUS = 2 ** 31 - 1;

function greenFeltCards(game: number): Card[] {
  const deck = SUITS.flatMap((suit) => Array.from({ length: KING }, (_, below) => cardOf(below + 1, suit)));
  let seed = game;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    for (const place of deck.keys()) {
      seed = (seed * MULTIPLIER) % MODULUS;
      const other = seed % deck.length;
      [deck[place], deck[other]] = [deck[other], deck[place]];
    }
  }
  return dealtByRows(deck.reverse());
}

/** The page, its query, and any digits that follow: a terminal may have cut the number in two. */
const LINK = /greenfelt\.net\/([\w-]*)\/?([^\s<>"()[\]]*)(?:\s+(?:> )?(\d+)(?![^\s&]))?/gi;

/** A link to `klondike`, or to `klondike3` for draw 3. A message may hold it twice, as its label and its address. */
export const readGreenFelt: Reader = (text) => {
  const plain = text.replace(/%(?:25)*(2F|3F|3D|26)/gi, (_, code: string) => decodeURIComponent(`%${code}`));
  const links = Array.from(plain.matchAll(LINK), ([, page, query, more]) => {
    const [, digits = '', end] = /[?&;]game=([^&#]*)([&#]?)/i.exec(query) ?? [];
    const number = /\.\.\.$/.test(digits) ? `${digits}…` : withoutPunctuation(digits);
    return { page: page.toLowerCase(), number, more: end || number !== digits ? undefined : more };
  });
  if (links.length === 0) return undefined;
  const [{ page, number, more }] = links;
  if (links.some((link) => link.page !== page || link.number !== number)) return refuse('severalGames');
  if (page !== 'klondike' && page !== 'klondike3') return refuse('greenFeltGame', { text: excerpt(page) });
  if (!number) return refuse('greenFeltNumber');
  if (number.endsWith('…')) return fail('cutShort', { name: 'game' });
  const game = parseDealNumber(number);
  if (!game.ok) return game;
  if (more) return fail('unclearEnd', { first: number, second: excerpt(number + more) });
  return ok({ draft: layOut(greenFeltCards(game.value), 1), draw: page === 'klondike3' ? 3 : 'usual' });
};
