import { DECK, formatCard, rankOf, suitOf } from '../../src/engine';
import { position } from '../helpers';

/** A position from its columns and waste: every other card that is not home is in the stock. */
export function sketch(columns: string, waste = '', foundations = '6666') {
  const named = `${columns.replaceAll(/[|/]/g, '')}${waste}`.match(/../g);
  const stock = DECK.filter((card) => rankOf(card) > Number(foundations[suitOf(card)]))
    .map(formatCard)
    .filter((card) => !named.includes(card));
  return position(`F=${foundations} T=${columns} S=${stock.join('')} W=${waste}`);
}
