import { GOES_HOME, Planner, ROOT_CAPACITY, sideOf, type Step } from './planner';
import { type Knowledge, safeCards, STOCK } from './knowledge';

/** It holds a node a step, and no plan is longer than the search that found it. */
const planner = new Planner(ROOT_CAPACITY);

/** A card that will be safe at home need not wait for those before it, if a column takes it now. */
function shortcut(knowledge: Knowledge, steps: readonly Step[]): Step[] | undefined {
  if (steps.length < 2 || steps.some((step) => step < GOES_HOME)) return undefined;
  const last = steps[steps.length - 1];
  const isSafe = (safeCards(planner.words, planner.replay(knowledge, steps), sideOf(last)) >> last) & 1;
  const direct = [last - GOES_HOME];
  return isSafe && planner.replay(knowledge, direct) ? direct : undefined;
}

/**
 * A plan less the steps that can wait until after its last one.
 * In draw 3 a stock card cannot wait: the order in which they leave decides how the others are grouped.
 */
export function trim(knowledge: Knowledge, plan: readonly Step[]): readonly Step[] {
  let steps = plan;
  for (let index = plan.length - 2; index >= 0; index--) {
    const step = plan[index];
    if (knowledge.draw === 3 && (knowledge.sets[STOCK + sideOf(step)] >> step) & 1) continue;
    const shorter = steps.toSpliced(index, 1);
    if (planner.replay(knowledge, shorter)) steps = shorter;
  }
  return steps;
}

/** The shortest form of a plan that turns up a card. */
export function shortest(knowledge: Knowledge, plan: readonly Step[]): readonly Step[] {
  const steps = trim(knowledge, plan);
  return shortcut(knowledge, steps) ?? steps;
}
