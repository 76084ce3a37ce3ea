import {
  after,
  type CardMove,
  DRAW,
  type DrawCount,
  faceDownCount,
  mean,
  type Move,
  type Position,
} from '../../engine';
import { turnsUp, unseenCards } from '../patterns';
import { isEndingWon } from './ending';
import { chanceTurning, expertFor } from './expert';
import { memoized } from './memo';
import { type Knowledge, keyOf, knowledgeOf, WASTE } from './search/knowledge';
import type { Effort } from './search/outlook';

const APPRAISAL: Effort = { plans: 40, contenders: 2, budget: 0 };
/** What a card must add to the chance, at a glance, to be of use. */
const SERVES_BY = 0.005;

/**
 * The network foresees its own play, and in draw 3 the hints, which look ahead, do much better. Each unseen card multiplies the odds
 * of winning by one plus this, which was fitted on games played by hints.
 */
const GAIN_A_CARD: Record<DrawCount, number> = { 1: 0, 3: 0.02 };

function calibrated(chance: number, position: Position): number {
  const favour = 1 + GAIN_A_CARD[position.draw] * faceDownCount(position);
  return (favour * chance) / (favour * chance + (1 - chance));
}

const appraisal = memoized(
  (_position: Position, knowledge: Knowledge) => keyOf(knowledge),
  (position, knowledge): number => {
    if (faceDownCount(position) === 0) return Number(isEndingWon(position));
    const { glance, outlook } = expertFor(position);
    const own = (): number => calibrated(outlook.appraise(knowledge, APPRAISAL)?.chance ?? 0, position);
    if (knowledge.sets[WASTE] === 0) return own();
    // The waste's card will not come up again. Drawing past it can gain nothing, and loses nothing unless it serves.
    const drawn = after(position, [DRAW]);
    const serves = glance.at(knowledge) > glance.at(knowledgeOf(drawn)) + SERVES_BY;
    return Math.max(serves ? own() : 0, oddsOf(drawn));
  },
);

/** The chance of winning a random deal by following the hints. What is shown of it is in `chance.ts`. */
export const oddsOf = (position: Position): number => appraisal(position, knowledgeOf(position));

/** The odds after a legal move, looking no further than `oddsOf` does before it. */
export function oddsAhead(before: Position, move: Move): number {
  if (move.type === 'draw' || !turnsUp(before, move)) return oddsOf(after(before, [move]));
  return calibrated(chanceTurning(before, move), before);
}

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
  return mean(outcomes.map((outcome) => oddsOf(outcome)));
}
