import {
  type Card,
  type CardMove,
  isColumn,
  moveOnto,
  PILE_IDS,
  type PileId,
  play,
  type Position,
  targetPile,
} from '../engine';
import type { Layout } from './layout';
import { gapBetween, overlapArea, type Rect } from './rect';

/** Shares of the card's area, and of its width. */
const GRAZE = 0.1;
const SQUARELY = 0.6;
const REACH = 0.7;

const shareOf = (held: Rect, target: Rect): number => overlapArea(held, target) / (held.width * held.height);

/** Where each pile takes a card. Over bare felt, a column takes it from however far below. */
function targetsOf({ piles }: Layout, held: Rect): (pile: PileId) => Rect {
  const onFelt = PILE_IDS.every((pile) => isColumn(pile) || shareOf(held, piles[pile].box) <= GRAZE);
  return (pile) => {
    const { box } = piles[pile];
    if (!isColumn(pile)) return box;
    return onFelt ? { ...box, height: Math.max(box.height, held.y - box.y) + held.height } : box;
  };
}

/**
 * What letting go of a card means: the legal pile that it overlaps most, else the nearest in reach.
 * A card put squarely on a pile that refuses it gives that move, so that the player is told why.
 */
export function dropMove(position: Position, layout: Layout, card: Card, held: Rect): CardMove | undefined {
  const targetOf = targetsOf(layout, held);
  const candidates = PILE_IDS.map((pile) => {
    const move = moveOnto(card, pile);
    return {
      move: move && targetPile(move) !== layout.spots[card].pile ? move : undefined,
      legal: move !== undefined && play(position, move).ok,
      share: shareOf(held, targetOf(pile)),
      gap: gapBetween(held, targetOf(pile)),
    };
  }).sort((a, b) => b.share - a.share || a.gap - b.gap);

  const [closest] = candidates;
  const legal = candidates.find((candidate) => candidate.legal);
  if (legal && legal.share > GRAZE && (closest.move || closest.share < SQUARELY)) return legal.move;
  if (legal && closest.share < SQUARELY && legal.gap < held.width * REACH) return legal.move;
  return closest.share > GRAZE ? closest.move : undefined;
}

export type Miss = 'onStock' | 'onWaste' | 'onFelt';

/** Why a drop that makes no move makes none. Nothing if the card was simply put back. */
export function dropMiss(layout: Layout, card: Card, held: Rect): Miss | undefined {
  const targetOf = targetsOf(layout, held);
  const share = (pile: PileId): number => shareOf(held, targetOf(pile));
  const under = PILE_IDS.reduce((most, pile) => (share(pile) > share(most) ? pile : most));
  if (share(under) <= GRAZE) return 'onFelt';
  if (under === layout.spots[card].pile) return undefined;
  return under === 'stock' ? 'onStock' : under === 'waste' ? 'onWaste' : undefined;
}
