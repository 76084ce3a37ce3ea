// A move beside a better line. A cause is a fact that is true of the first and false of the second.
import { after, type Card, type CardMove, type Move, type Position } from '../../../engine';
import { isLike } from '../../patterns';
import { blindlyAfter, type Trial, tryAfter } from '../spoilt';
import { type Placed, placedAlong, type Prize, prizeOf, type Purpose } from './plan';

/** No table in it shows a card that was face down. */
export interface Contrast<Played extends Move = Move> {
  /** Where the better line begins. */
  readonly start: Position;
  /** Where the move is played: `start`, or in a puzzle the same table after some draws. */
  readonly before: Position;
  readonly move: Played;
  readonly afterMove: Position;
  readonly steps: readonly Placed[];
  readonly afterBetter: Position;
  readonly prize?: Prize;
  /** How far the better line still goes after the move. */
  readonly trial: Trial;
  /** The step that makes the same move later, if there is one. */
  readonly later?: Placed;
}

export function contrastOf(before: Position, move: Move, better: readonly Move[], start = before): Contrast {
  const blind = blindlyAfter(start, []);
  const steps = placedAlong(blind, better);
  return {
    start,
    before,
    move,
    afterMove: blindlyAfter(before, [move]),
    steps,
    afterBetter: after(blind, better),
    prize: prizeOf(start, better),
    trial: tryAfter(before, move, better),
    later: steps.find((step) => isLike(step.move, move)),
  };
}

export const movesCard = (contrast: Contrast): contrast is Contrast<CardMove> =>
  contrast.move.type === 'card';

/** The step of the better line that moves a card: to a column, to its foundation, or anywhere. */
export const stepMoving = (
  { steps }: Contrast,
  card: Card,
  to?: 'column' | 'foundation',
): Placed | undefined =>
  steps.find(
    ({ move }) => move.card === card && (!to || (to === 'foundation') === (move.to === 'foundation')),
  );

/** Why a card wants a place in a column: it is in the way, or it would serve `wanted`, perhaps from its foundation. */
export type Need =
  | { readonly need: 'covering' | 'unseen' }
  | { readonly need: 'step' | 'home'; readonly purpose: Purpose; readonly wanted?: Card };

/** Each has its sentence under `judge.cause`. `other` loses by the move, and `first` had to be taken before it. */
export type Fact =
  | ({ readonly fact: 'takesPlace' | 'removesPlace'; readonly other: Card } & Need)
  | { readonly fact: 'takesHost' | 'wrongTwin' | 'wrongKing'; readonly other: Card; readonly wanted: Card }
  | { readonly fact: 'shifts'; readonly other: Card; readonly cover: Card }
  | { readonly fact: 'orderShifts'; readonly other: Card; readonly first: Card; readonly cover: Card }
  | { readonly fact: 'orderHides' | 'orderEarly'; readonly other: Card; readonly first: Card }
  | { readonly fact: 'order'; readonly first: Card }
  | { readonly fact: 'shallower'; readonly count: number }
  | {
      readonly fact:
        | 'takesEarly'
        | 'removesEarly'
        | 'emptiesAndTakes'
        | 'buriesNext'
        | 'buriesLater'
        | 'pinsTwin'
        | 'locksHome'
        | 'covers'
        | 'shiftsLater'
        | 'skips'
        | 'delays';
      readonly other: Card;
    }
  | { readonly fact: 'empties' | 'spends' | 'idle' | 'misplaced' };

/** A fact, and how likely it is to be the one that costs. */
export type Cause = Fact & { readonly weight: number };

/** Added to the weight of a fact that stops the better line. */
export const DECISIVE = 20;
