import type { advice as french } from '../fr/advice';

export const advice: typeof french = {
  revealFirst: '{{card, subject}} could have freed a face-down card: your move prevents it.',
  emptyForKing: 'No King in sight for this column: {{card, the}} could have stayed.',
  lookFirst: 'Before you draw, look again: {{card, the}} can free a face-down card.',
  bury: '{{small, subject}} could go to its foundation: {{card, the}} is now in its way.',
  rushNeeded: '{{card, subject}} goes up too soon: {{needy, the}} needs it in the tableau.',
  rushRed: '{{card, subject}} goes up too soon: a black card may still need it.',
  rushBlack: '{{card, subject}} goes up too soon: a red card may still need it.',
};
