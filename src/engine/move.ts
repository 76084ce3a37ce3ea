import { type Card, suitOf } from './cards';
import { COLUMN_IDS, columnIndex, FOUNDATION_IDS, isColumn, type PileId } from './position';

/** A column's index from 0, or the card's own foundation. */
export type Target = number | 'foundation';

export const TARGETS: readonly Target[] = ['foundation', ...COLUMN_IDS.keys()];

export interface CardMove {
  readonly type: 'card';
  readonly card: Card;
  readonly to: Target;
}

export type Move = { readonly type: 'draw' } | CardMove;

export const DRAW: Move = { type: 'draw' };

export const cardMove = (card: Card, to: Target): CardMove => ({ type: 'card', card, to });

export const targetPile = ({ card, to }: CardMove): PileId =>
  to === 'foundation' ? FOUNDATION_IDS[suitOf(card)] : COLUMN_IDS[to];

/** What putting a card on a pile means. Any foundation stands for the card's own. */
export function moveOnto(card: Card, pile: PileId): CardMove | undefined {
  if (pile === 'stock' || pile === 'waste') return undefined;
  return cardMove(card, isColumn(pile) ? columnIndex(pile) : 'foundation');
}

export const sameMove = (a: Move, b: Move): boolean =>
  a.type === 'card' && b.type === 'card' ? a.card === b.card && a.to === b.to : a.type === b.type;
