import { drawablePlaces } from '../bits';
import {
  bitCount,
  highestBit,
  HOME,
  isIn,
  lowestBit,
  nextHome,
  safeKinds,
  type Step,
  topHome,
  TWIN,
} from '../codes';
import { NO_STEP } from '../forced';
import type { Tally } from './tally';

/** A safe card that goes home in one move, with no draw or shift. Nothing else could be shorter. */
function obviousStep(tally: Tally): Step {
  const { board } = tally;
  const { home0, home1 } = board;
  const safe = safeKinds(home0, home1);
  const next0 = nextHome(home0) & safe;
  const next1 = nextHome(home1) & safe;
  const shown0 = next0 & (board.base0 | board.loose0);
  const shown1 = next1 & (board.base1 | board.loose1);
  const free = shown0 | shown1 && board.free();
  for (let twin = 0; twin <= TWIN; twin += TWIN) {
    for (let rest = free & (twin ? shown1 : shown0); rest !== 0; rest &= rest - 1) {
      if (!tally.isCovered(lowestBit(rest) + twin)) return lowestBit(rest) + twin + HOME;
    }
  }
  // In draw 3, taking a card from the waste regroups the others.
  const waste = board.places & ((1 << board.cut) - 1);
  if (tally.draw === 3 || waste === 0) return NO_STEP;
  const top = board.order[highestBit(waste)];
  return isIn(top, next0, next1) ? top + HOME : NO_STEP;
}

export function playObvious(tally: Tally, played?: Step[]): void {
  for (let step; (step = obviousStep(tally)) !== NO_STEP;) {
    tally.play(step);
    played?.push(step);
  }
}

/** Writes the steps worth trying, and returns how many there are. A card comes down only if another could lie on it. */
export function listChoices({ board, draw }: Tally, into: Uint8Array): number {
  const { home0, home1 } = board;
  const free = board.free();
  const unsafe = ~safeKinds(home0, home1);
  const wanted =
    (board.base0 | board.base1 | board.stock0 | board.stock1 | topHome(home0) | topHome(home1)) << 2;
  const drawable = draw === 1 ? -1 : drawablePlaces(bitCount(board.places), board.countBefore(board.cut));
  let count = 0;
  for (let twin = 0; twin <= TWIN; twin += TWIN) {
    const home = twin ? home1 : home0;
    const base = twin ? board.base1 : board.base0;
    const stock = twin ? board.stock1 : board.stock0;
    const rising = nextHome(home) & (stock | ((base | (twin ? board.loose1 : board.loose0)) & free));
    const placed = (free >> 2) & (stock | base | (topHome(home) & unsafe & wanted)) & (unsafe | ~rising);
    for (let rest = rising | placed; rest !== 0; rest &= rest - 1) {
      const kind = rest & -rest;
      const code = lowestBit(rest) + twin;
      if (stock & kind && !((drawable >> board.countBefore(board.origin[code])) & 1)) continue;
      if (rising & kind) into[count++] = code + HOME;
      if (placed & kind) into[count++] = code;
    }
  }
  return count;
}
