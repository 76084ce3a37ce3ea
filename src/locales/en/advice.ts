import type { advice as french } from '../fr/advice';

export const advice: typeof french = {
  revealFirst: 'Play {{card, the}} first: that move would have turned up a card.',
  emptyForKing: 'Moving {{card, the}} empties a column, but no King in sight needs it.',
  lookFirst: 'Before you draw, look at {{card, the}}: moving it turns up a card.',
  bury: '{{small, subject}} could go to its foundation: {{card, the}} is now in its way.',
  rushNeeded: '{{card, subject}} goes up too soon: {{needy, the}} needs it in the tableau.',
  rushRed: '{{card, subject}} goes up too soon: a black card may still need it.',
  rushBlack: '{{card, subject}} goes up too soon: a red card may still need it.',
};
