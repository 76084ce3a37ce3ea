// KPatience's numbered deals. Its shuffle is that of Windows FreeCell, over a deck in the order of ours.
import { type Card, DECK } from '../cards';
import { layOut } from '../deal';
import { dealtByRows } from '../outside';
import { parseDealNumber } from '../parse';
import { ok } from '../result';
import { excerpt } from '../text';
import { type Format, refuse } from './reading';
import { pattern, spansOf } from './surroundings';

const MULTIPLIER = 214_013;
const INCREMENT = 2_531_011;
const LAST_DEAL = 2 ** 31 - 1;

function kpatCards(deal: number): Card[] {
  const deck = [...DECK];
  let seed = deal;
  for (let left = deck.length; left > 1; left--) {
    seed = (Math.imul(seed, MULTIPLIER) + INCREMENT) >>> 0;
    const other = ((seed >>> 16) & 0x7fff) % left;
    [deck[left - 1], deck[other]] = [deck[other], deck[left - 1]];
  }
  return dealtByRows(deck.reverse());
}

const LABEL = '\\bKPat(?:ience)?[\\s:,;"]{0,9}(?:(?:deal|donne|game|partie)\\s)?(?:(?:n[°ºo]\\.?|#)\\s?)?';
/** With whatever could be more of it, so that `12 34` or `12x` is refused and not taken for deal 12. */
const NUMBER = '[-+]?\\d+(?:[., ]\\d+\\b)*[\\w…]*';

export const KPAT: Format = {
  find: (text) => spansOf(text, pattern(LABEL + NUMBER)),
  read(passage) {
    const text = passage.replace(pattern(LABEL), '');
    const deal = parseDealNumber(text);
    return deal.ok && deal.value <= LAST_DEAL
      ? ok({ draft: layOut(kpatCards(deal.value), 1) })
      : refuse('kpatNumber', { text: excerpt(text), limit: LAST_DEAL });
  },
};
