import {
  type Card,
  type CardMove,
  isColumn,
  moveOnto,
  PILE_IDS,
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

/**
 * What letting go of a card means: the legal pile that it overlaps most, else the nearest in reach.
 * A card put squarely on a pile that refuses it gives that move, so that the player is told why.
 */
export function dropMove(position: Position, layout: Layout, card: Card, held: Rect): CardMove | undefined {
  const candidates = PILE_IDS.map((pile) => {
    const { box } = layout.piles[pile];
    const target = isColumn(pile) ? { ...box, height: box.height + held.height } : box;
    const move = moveOnto(card, pile);
    return {
      move: move && targetPile(move) !== layout.spots[card].pile ? move : undefined,
      legal: move !== undefined && play(position, move).ok,
      share: overlapArea(held, target) / (held.width * held.height),
      gap: gapBetween(held, target),
    };
  }).sort((a, b) => b.share - a.share || a.gap - b.gap);

  const [closest] = candidates;
  const legal = candidates.find((candidate) => candidate.legal);
  if (legal && legal.share > GRAZE && (closest.move || closest.share < SQUARELY)) return legal.move;
  if (legal && closest.share < SQUARELY && legal.gap < held.width * REACH) return legal.move;
  return closest.share > GRAZE ? closest.move : undefined;
}
