import type { errors as french } from '../fr/errors';

export const errors: typeof french = {
  empty: 'The deal or position is missing.',
  tooLong: 'Text too long: the limit is {{limit, number}} characters.',
  unknownCard: 'Unknown card: “{{text}}”. A card is written like 7S or TH.',
  duplicateCard: 'The card {{card}} appears twice.',
  missingCard: 'The card {{card}} is missing.',
  dealSize: 'A deal has 52 cards, and this one has {{count}}: {{card}}, for one, is missing.',
  dealNumber: 'Invalid deal number: “{{text}}”. It must be a whole number from 1 to {{limit, number}}.',
  drawCount: 'Invalid draw: “{{text}}”. It must be 1 or 3.',
  missingSection: 'The position lacks its {{section}} part.',
  straySection: 'Unexpected text in the position: “{{text}}”.',
  foundations: 'Invalid foundations: “{{text}}”. There must be four ranks, like F=0A2K.',
  columnCount: 'There must be 7 columns, and this position has {{count}}.',
  columnBar: 'Column {{column}}: there must be a single | between the face-down and face-up cards.',
  tooManyFaceDown: 'Column {{column}}: more than {{limit}} face-down cards.',
  nothingFaceUp: 'Column {{column}}: a face-up card must lie on the face-down ones.',
  notARun: 'Column {{column}}: {{card}} cannot lie on {{below}}.',
  stockSize: 'The stock and waste hold {{count}} cards, and may hold {{limit}} at most.',
  unknownMove: 'Move {{index}} is unreadable: “{{text}}”. A move is written d, 7S>3 or AH>f.',
  illegalMove: 'Move {{index}} is illegal ({{move}}). $t(refusal.{{refusal}})',
};
