import type { Board } from './board';
import { highestBit, HOME, isIn, lowestBit, nextHome, safeKinds, type Step, TWIN } from './codes';

export const NO_STEP = -1;

/** A step that can be made without trying any other, or NO_STEP. */
export function forcedStep(board: Board, drawsThree: boolean): Step {
  const { home0, home1, places } = board;
  const free = board.free();
  const safe = safeKinds(home0, home1);
  const safeInStock = drawsThree ? 0 : safe;
  const next0 = nextHome(home0);
  const next1 = nextHome(home1);
  // A safe card is never needed again. A loose one, safe or not, can come straight back down.
  const rising0 = next0 & ((free & (board.loose0 | (board.base0 & safe))) | (board.stock0 & safeInStock));
  const rising1 = next1 & ((free & (board.loose1 | (board.base1 & safe))) | (board.stock1 & safeInStock));
  if (rising0) return lowestBit(rising0) + HOME;
  if (rising1) return lowestBit(rising1) + TWIN + HOME;
  if (!drawsThree || places === 0) return NO_STEP;

  // Taking the last card regroups no other, and ending the pass costs nothing if the next pass shows the same cards.
  const last = board.order[highestBit(places)];
  const isHarmless = isIn(last, next0 & safe, next1 & safe) && board.countBefore(board.cut) % 3 === 0;
  return isHarmless ? last + HOME : NO_STEP;
}
