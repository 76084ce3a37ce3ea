import type { Card } from './cards';
import type { PileId } from './position';

export type GameEvent =
  | { readonly type: 'moved'; readonly cards: readonly Card[]; readonly from: PileId; readonly to: PileId }
  | { readonly type: 'turnedUp'; readonly card: Card; readonly pile: PileId }
  | { readonly type: 'drawn'; readonly cards: readonly Card[] }
  | { readonly type: 'recycled' }
  | { readonly type: 'won' }
  | { readonly type: 'blocked' };
