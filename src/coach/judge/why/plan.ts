// A plan as it is told: its prize, then each step by what it is for.
import {
  after,
  type Card,
  type CardMove,
  KING,
  type Message,
  type Move,
  type Position,
  rankOf,
  suitOf,
} from '../../../engine';
import { cardMovesOf, cardUnder, depthUnder, inStock, isAtFoot, isHome, targetOf } from '../../patterns';
import { hiddenStep, tryOut } from '../spoilt';
import { moveValues } from './steps';

/** The card that a plan frees, and how many face-down cards it covers. */
export interface Prize {
  readonly card: Card;
  readonly count: number;
}

/** What a step does for a later one. The plan could do without one that `prepares` the next pass, or is `spare`. */
export type Purpose = 'hosts' | 'precedes' | 'uncovers' | 'empties' | 'shifts' | 'prepares' | 'spare';

export interface PlanStep {
  readonly move: CardMove;
  /** Read from the last step to the first, the lines tell the plan backwards. */
  readonly line: Message<`judge.plan.${Purpose | 'prize' | 'last'}`>;
}

export interface Plan {
  /** There is none if the plan turns up no card. */
  readonly prize?: Prize;
  /** Its card moves, in the order of play. Draws are implied. */
  readonly steps: readonly PlanStep[];
}

/** A card move, and the table that it is played on. */
export interface Placed {
  readonly before: Position;
  readonly move: CardMove;
}

export function placedAlong(start: Position, line: readonly Move[]): Placed[] {
  const placed: Placed[] = [];
  let before = start;
  for (const move of line) {
    if (move.type === 'card') placed.push({ before, move });
    before = after(before, [move]);
  }
  return placed;
}

/** How a step serves a later one on the table, and the card that it serves. */
function serviceTo({ before, move }: Placed, later: Placed): [Purpose, Card] | undefined {
  const { card, to } = later.move;
  const [bared, host] = [cardUnder(before, move.card), targetOf(later.before, later.move)];
  if (move.to !== 'foundation' && host === move.card) return ['hosts', card];
  if (move.to === 'foundation' && to === 'foundation' && suitOf(card) === suitOf(move.card))
    return ['precedes', card];
  if (bared !== undefined && ((card === bared && to === 'foundation') || host === bared))
    return ['uncovers', bared];
  if (suitOf(card) === suitOf(move.card) && isHome(before, move.card) && isHome(later.before, card))
    return ['uncovers', card];
  const isEmptied = isAtFoot(before, move.card) && to !== 'foundation' && rankOf(card) === KING;
  return isEmptied && before.columns[to].up[0] === move.card ? ['empties', card] : undefined;
}

/** The later stock card that would not come up if this step were left out. */
function broughtUp({ before, move }: Placed, rest: readonly Placed[]): Card | undefined {
  const later = rest.map((step) => step.move);
  return inStock(before, move.card) ? hiddenStep(tryOut(before, later)) : undefined;
}

/** What a step does for the later ones, and the card that it serves. */
export function purposeOf(step: Placed, rest: readonly Placed[]): [Purpose, Card?] {
  const service = rest.map((later) => serviceTo(step, later)).find((each) => each);
  if (service) return service;
  const shifted = broughtUp(step, rest);
  if (shifted !== undefined) return ['shifts', shifted];
  return [step.before.draw === 3 && inStock(step.before, step.move.card) ? 'prepares' : 'spare'];
}

function lineOfStep(step: Placed, rest: readonly Placed[]): PlanStep['line'] {
  const values = moveValues(step.before, step.move);
  if (rest.length === 0) {
    const count = depthUnder(step.before, step.move.card);
    return count > 0
      ? { key: 'judge.plan.prize', values: { ...values, count } }
      : { key: 'judge.plan.last', values };
  }
  const [purpose, other] = purposeOf(step, rest);
  return { key: `judge.plan.${purpose}`, values: { ...values, ...(other !== undefined && { other }) } };
}

export function prizeOf(start: Position, line: readonly Move[]): Prize | undefined {
  const card = cardMovesOf(line).at(-1)?.card;
  const count = card === undefined ? 0 : depthUnder(start, card);
  return count > 0 ? { card: card!, count } : undefined;
}

/** Tells a legal line, which turns up no card before its last move. */
export function planOf(start: Position, line: readonly Move[]): Plan {
  const placed = placedAlong(start, line);
  const steps = placed.map((step, at) => ({ move: step.move, line: lineOfStep(step, placed.slice(at + 1)) }));
  const prize = prizeOf(start, line);
  return { ...(prize && { prize }), steps };
}
