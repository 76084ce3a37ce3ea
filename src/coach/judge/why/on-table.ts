// The causes that lie in the columns and the foundations.
import {
  ACE,
  type Card,
  type CardMove,
  cardOf,
  columnRefusal,
  DECK,
  isNextHome,
  isRed,
  KING,
  type Position,
  rankOf,
  suitOf,
} from '../../../engine';
import {
  cardUnder,
  columnOf,
  comesUp,
  coveringCards,
  depthUnder,
  inStock,
  isAtFoot,
  isHome,
  kingWaits,
  targetOf,
  unseenCards,
} from '../../patterns';
import { hiddenStep, tryOut } from '../spoilt';
import { type Cause, type Contrast, DECISIVE, type Fact, type Need, stepMoving } from './contrast';
import { bestCardLost } from './in-stock';
import { purposeOf } from './plan';

type OfCard = Contrast<CardMove>;

const cardBelow = (card: Card): Card => cardOf(rankOf(card) - 1, suitOf(card));

const isUnseen = (position: Position, card: Card): boolean => unseenCards(position).includes(card);

/** How badly a card wants a place. */
function urgencyOf(position: Position, card: Card): number {
  if (depthUnder(position, card) > 0) return 8 + depthUnder(position, card) / 10;
  if (isUnseen(position, card)) return 4.5;
  return isAtFoot(position, card) ? 3 : inStock(position, card) ? 2.5 : 2;
}

/** What `other` would have given. If nothing can be named, its lost place is no reason. */
function needOf(contrast: OfCard, other: Card): Need | undefined {
  const { before, move, steps } = contrast;
  if (depthUnder(before, other) > 0) return { need: 'covering' };
  if (isUnseen(before, other)) return { need: 'unseen' };
  const step = stepMoving(contrast, other, 'column');
  if (!step) return undefined;
  const need = isHome(before, other) ? 'home' : 'step';
  const [purpose, wanted] = purposeOf(step, steps.slice(steps.indexOf(step) + 1));
  // The twin that takes its place could carry the same card: what differs is the pile that it leaves.
  const isShared = purpose === 'hosts' && move.to !== 'foundation';
  if (wanted !== undefined && !isShared) return { need, purpose, wanted };
  if (need === 'home') return { need, purpose: 'uncovers', wanted: cardBelow(other) };
  return before.draw === 3 && inStock(before, other) ? { need, purpose: 'prepares' } : undefined;
}

/** A card that is home, or on another, or a King at the foot of a column, wants no place unless a line says so. */
const isSettled = (position: Position, card: Card): boolean =>
  isHome(position, card) ||
  cardUnder(position, card) !== undefined ||
  (rankOf(card) === KING && isAtFoot(position, card));

const hasPlace = ({ columns }: Position, card: Card): boolean =>
  columns.some(({ up }) => !up.includes(card) && !columnRefusal(card, up.at(-1)));

const isOnTop = ({ columns }: Position, card: Card): boolean => columns.some(({ up }) => up.at(-1) === card);

const emptyColumns = ({ columns }: Position): number => columns.filter(({ up }) => up.length === 0).length;

/** The move makes the only empty column, which the better line does not, and the Kings that want one are face down. */
function leavesEmpty({ before, move, afterMove, afterBetter }: OfCard): boolean {
  return (
    move.to !== 'foundation' &&
    emptyColumns(afterMove) > 0 &&
    emptyColumns(before) + emptyColumns(afterBetter) === 0 &&
    !kingWaits(before) &&
    unseenCards(before).some((card) => rankOf(card) === KING)
  );
}

/** What the better line would have had from `other`, and the card played in its place cannot give. */
function advantageOf(contrast: OfCard, other: Card): Fact | undefined {
  const { move, steps, before, afterMove, afterBetter } = contrast;
  const step = stepMoving(contrast, other, 'column');
  if (!step || depthUnder(before, other) > 0) return undefined;
  const rest = steps.slice(steps.indexOf(step) + 1);
  const guest = rest.find((later) => targetOf(later.before, later.move) === other)?.move.card;
  const others = steps.filter((each) => each !== step).map((each) => each.move);
  const trial = tryOut(afterMove, others);
  const { stuck, position } = trial;
  if (guest !== undefined && isRed(other) !== isRed(move.card))
    return { fact: 'wrongKing', other, wanted: guest };
  if (guest !== undefined && !isOnTop(afterMove, move.card) && stuck?.card === guest)
    return { fact: 'takesHost', other, wanted: guest };
  const bared = cardUnder(before, other);
  if (bared !== undefined && stepMoving(contrast, bared, 'foundation'))
    return { fact: 'pinsTwin', other: bared };
  if (before.draw === 1 || !inStock(before, other)) return undefined;
  const wanted = stuck
    ? rest.map((later) => later.move.card).find((card) => card === hiddenStep(trial))
    : bestCardLost(afterBetter, position);
  // The player must see on the table that it does not come up.
  if (wanted === undefined || wanted === move.card || comesUp(afterMove, wanted)) return undefined;
  return { fact: 'wrongTwin', other, wanted };
}

/** How to say that `other` has lost its place, if the better line keeps it one. */
function placeLost(contrast: OfCard, other: Card): Fact | undefined {
  const { before, move, afterBetter, steps, later } = contrast;
  const goesHome = move.to === 'foundation';
  const placing = stepMoving(contrast, other, 'column');
  // The better line may make the very same move: then all is in the order.
  if (later && (goesHome || targetOf(later.before, later.move) === targetOf(before, move))) {
    const isFirst = placing && steps.indexOf(placing) < steps.indexOf(later);
    return isFirst ? { fact: goesHome ? 'removesEarly' : 'takesEarly', other } : undefined;
  }
  if (
    !placing &&
    (isSettled(before, other) || isSettled(afterBetter, other) || !hasPlace(afterBetter, other))
  )
    return undefined;
  const need = needOf(contrast, other);
  if (goesHome) return need && { fact: 'removesPlace', other, ...need };
  if (leavesEmpty(contrast)) return { fact: 'emptiesAndTakes', other };
  return advantageOf(contrast, other) ?? (need && { fact: 'takesPlace', other, ...need });
}

/** The cards that could have had the place that the move takes or removes, and have no other. An Ace needs none. */
function displaced(contrast: OfCard): Cause[] {
  const { before, move, afterMove, trial } = contrast;
  const host = move.to === 'foundation' ? move.card : targetOf(before, move);
  return DECK.filter((card) => card !== move.card && rankOf(card) !== ACE && !columnRefusal(card, host))
    .filter((card) => !columnOf(before, move.card)?.up.includes(card))
    .flatMap((card) => {
      const isStuck = trial.stuck?.card === card && trial.stuck.to !== 'foundation';
      const table = isStuck ? trial.position : afterMove;
      const fact = hasPlace(table, card) ? undefined : placeLost(contrast, card);
      return fact ? { ...fact, weight: urgencyOf(before, card) + (isStuck ? DECISIVE : 0) } : [];
    });
}

function covered(contrast: OfCard): Cause[] {
  const { before, move, afterBetter, trial } = contrast;
  const target = targetOf(before, move);
  if (target === undefined) return [];
  const isSpared = (card: Card): boolean => isHome(afterBetter, card) || isOnTop(afterBetter, card);
  // A card that stays on it stops the better line, even if the packets stop it sooner.
  const staysBuried = isHome(afterBetter, target) && !stepMoving(contrast, move.card);
  const weight =
    staysBuried || (trial.stuck?.card === target && trial.stuck.to === 'foundation') ? DECISIVE + 4 : 4;
  const causes: Cause[] = [];
  if (isNextHome(before, target) && isSpared(target))
    causes.push({ fact: 'buriesNext', other: target, weight });
  else if (isHome(afterBetter, target)) causes.push({ fact: 'buriesLater', other: target, weight });
  else if (isSpared(target)) causes.push({ fact: 'covers', other: target, weight: 1 });
  // The card on the target's twin could have hopped over to free it.
  const pinned = DECK.filter((card) => card !== move.card && !columnRefusal(card, target))
    .flatMap((card) => cardUnder(before, card) ?? [])
    .filter((card) => isNextHome(before, card) && isSpared(target));
  return [...causes, ...pinned.map((other): Cause => ({ fact: 'pinsTwin', other, weight: 3.5 }))];
}

/** A card sent home keeps the one under it from coming down to carry another. */
function lockedHome(contrast: OfCard): Cause[] {
  const { before, move, afterMove, afterBetter, trial } = contrast;
  if (move.to !== 'foundation' || rankOf(move.card) === ACE || hasPlace(afterMove, move.card)) return [];
  const other = cardBelow(move.card);
  if (stepMoving(contrast, other, 'column') && isHome(before, other))
    return [{ fact: 'locksHome', other, weight: trial.stuck?.card === other ? DECISIVE : 4 }];
  const isWanted = coveringCards(before).some((card) => !columnRefusal(card, other));
  const staysFree = !isHome(afterBetter, move.card) && hasPlace(afterBetter, other);
  return isWanted && hasPlace(before, other) && staysFree ? [{ fact: 'locksHome', other, weight: 4 }] : [];
}

export function causesOnTable(contrast: OfCard): Cause[] {
  const { before, move, prize } = contrast;
  const count = depthUnder(before, move.card);
  const isShallower = count > 0 && count < (prize?.count ?? 0);
  return [
    ...displaced(contrast),
    ...covered(contrast),
    ...lockedHome(contrast),
    ...(isShallower ? [{ fact: 'shallower', count, weight: 3.2 } as const] : []),
    ...(leavesEmpty(contrast) ? [{ fact: 'empties', weight: 1.5 } as const] : []),
  ];
}
