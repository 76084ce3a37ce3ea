import type { Translation } from '../translation';

export const cards: Translation<'cards'> = {
  name: '{{rank}} of {{suit}}',
  suit: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  rank: { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' },
  index: { A: 'A', J: 'J', Q: 'Q', K: 'K' },
  the: { A: 'the {{card}}', Q: 'the {{card}}', other: 'the {{card}}' },
  of: { A: 'of the {{card}}', Q: 'of the {{card}}', other: 'of the {{card}}' },
  to: { A: 'to the {{card}}', Q: 'to the {{card}}', other: 'to the {{card}}' },
};
