import { after, type CardMove, type DrawCount, faceDownCount, type Move, type Position } from '../../engine';
import { turnsUp, unseenCards } from '../patterns';
import { isEndingWon } from './ending';
import { expertFor } from './expert';
import { memoized } from './memo';
import { type Knowledge, keyOf, knowledgeOf } from './search/knowledge';
import { stepOf } from './search/line';
import type { Effort, Plan } from './search/outlook';

const APPRAISAL: Effort = { plans: 40, contenders: 2, budget: 0 };

/**
 * The network foresees its own play, and in draw 3 the hints, which look ahead, do much better. Each unseen card multiplies the odds
 * of winning by one plus this, which was fitted on games played by hints.
 */
const GAIN_A_CARD: Record<DrawCount, number> = { 1: 0, 3: 0.02 };

/** What a position promises. */
export interface Prospect {
  readonly chance: number;
  /** None when the game is decided. */
  readonly plan?: Plan;
}

function calibrated(chance: number, position: Position): number {
  const favour = 1 + GAIN_A_CARD[position.draw] * faceDownCount(position);
  return (favour * chance) / (favour * chance + 1 - chance);
}

const appraisal = memoized(
  (_position: Position, knowledge: Knowledge) => keyOf(knowledge),
  (position, knowledge): Prospect => {
    if (faceDownCount(position) === 0) return { chance: Number(isEndingWon(position)) };
    const plan = expertFor(position).outlook.appraise(knowledge, APPRAISAL);
    return { chance: plan ? calibrated(plan.chance, position) : 0, plan };
  },
);

export const prospectOf = (position: Position): Prospect => appraisal(position, knowledgeOf(position));

/** The same for a plan that is already chosen. */
export function prospectWith(position: Position, plan: Plan): Prospect {
  return { chance: calibrated(expertFor(position).outlook.chanceOf(plan.turning), position), plan };
}

/** What a legal move promises, looking no further than `prospectOf` does before it, so that the two can be compared. */
export function prospectAfter(before: Position, move: Move): Prospect {
  if (move.type === 'draw' || !turnsUp(before, move)) return prospectOf(after(before, [move]));
  return prospectWith(before, expertFor(before).outlook.single(knowledgeOf(before), stepOf(move)));
}

/** The chance of winning by following the hints. */
export const oddsOf = (position: Position): number => prospectOf(position).chance;

/** The position after a move that turns up a card, for each card that it could be. */
function outcomesOf(before: Position, move: CardMove): Position[] {
  const unseen = unseenCards(before);
  return unseen.map((card) => {
    const others = unseen.filter((other) => other !== card);
    const columns = before.columns.map(({ down, up }) => ({
      down:
        up[0] === move.card ? [...others.splice(0, down.length - 1), card] : others.splice(0, down.length),
      up,
    }));
    return after({ ...before, columns }, [move]);
  });
}

/** The chance after a legal move: if it turns up a card, the mean over every card that this could be. */
export function oddsAfter(before: Position, move: Move): number {
  const outcomes =
    move.type === 'card' && turnsUp(before, move) ? outcomesOf(before, move) : [after(before, [move])];
  return outcomes.reduce((total, outcome) => total + oddsOf(outcome), 0) / outcomes.length;
}
