import { type Board, NO_CARD } from './board';
import { emptyColumn, isIn, lowestBit, nextHome, safeKinds, topHome, TWIN, uncoveredKinds } from './codes';

/**
 * Adds to `reached` the places that taking cards may bring within reach in draw 3. Each card taken brings those
 * after it one place forward, and leaves the one before it on top of the waste.
 */
function widenReach({ places, order }: Board, reached: number, takeable0: number, takeable1: number): number {
  let result = reached;
  let taken = 0;
  let previous = 0;
  for (let rest = places, count = 1; rest !== 0; rest &= rest - 1, count++) {
    const place = rest & -rest;
    if (count % 3 <= taken) result |= place;
    if (result & place && isIn(order[lowestBit(place)], takeable0, takeable1)) {
      taken++;
      result |= previous;
    }
    previous = place;
  }
  return result;
}

/**
 * Whether some card can never be turned up or drawn, even in a game where no move has a cost: a card that moves takes up no
 * slot, and a card that goes home also stays in its column. Each set below only grows, so there is nothing to search.
 * `reachable` is the places that can be drawn now, and `widen` adds those that taking cards may bring within reach.
 */
export function isBlocked(board: Board, reachable: number, widen = widenReach): boolean {
  const { places, loose0, loose1, home0, home1, bottom0, bottom1, beneath } = board;
  const unsafe = ~safeKinds(home0, home1);
  let { base0, base1, piles } = board;
  let reached = reachable;
  let drawn0 = reached === places ? board.stock0 : board.cardsAt(reached, 0);
  let drawn1 = reached === places ? board.stock1 : board.cardsAt(reached, TWIN);
  let shown0 = base0 | loose0;
  let shown1 = base1 | loose1;
  let risen0 = home0;
  let risen1 = home1;

  while ((base0 & ~bottom0) | (base1 & ~bottom1) || reached !== places) {
    const stuck0 = loose0 & ~risen0;
    const stuck1 = loose1 & ~risen1;
    const free = uncoveredKinds(shown0, shown1, stuck0, stuck1) | emptyColumn(piles, stuck0, stuck1);
    const accepted = free >> 2;
    const placed0 = (drawn0 | (topHome(home0 & ~shown0) & unsafe)) & accepted & ~shown0;
    const placed1 = (drawn1 | (topHome(home1 & ~shown1) & unsafe)) & accepted & ~shown1;
    const rising0 = nextHome(risen0) & (drawn0 | (shown0 & free));
    const rising1 = nextHome(risen1) & (drawn1 | (shown1 & free));
    shown0 |= placed0;
    shown1 |= placed1;
    risen0 |= rising0;
    risen1 |= rising1;
    let leaving0 = base0 & (accepted | risen0);
    let leaving1 = base1 & (accepted | risen1);

    if ((placed0 | placed1 | rising0 | rising1 | leaving0 | leaving1) === 0) {
      if (reached === places) return true;
      const more = widen(board, reached, shown0 | risen0, shown1 | risen1) & ~reached;
      if (more === 0) return true;
      reached |= more;
      drawn0 |= board.cardsAt(more, 0);
      drawn1 |= board.cardsAt(more, TWIN);
    }

    base0 ^= leaving0;
    base1 ^= leaving1;
    while (leaving0 | leaving1) {
      const code = beneath[leaving0 ? lowestBit(leaving0) : lowestBit(leaving1) + TWIN];
      if (leaving0) leaving0 &= leaving0 - 1;
      else leaving1 &= leaving1 - 1;
      if (code === NO_CARD) piles--;
      else if (code & TWIN) base1 |= 1 << code;
      else base0 |= 1 << code;
    }
    shown0 |= base0;
    shown1 |= base1;
  }
  return false;
}
