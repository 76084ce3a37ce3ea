import type { Move, Position } from '../../../engine';
import { untilProgress } from './line';
import { GOES_HOME, Planner, ROOT_CAPACITY, type Step } from './planner';
import { lineFor } from './strategy';
import { type Knowledge, TURNING } from './knowledge';
import { shortest } from './trim';

const PLANS_COMPARED = 12;

const planner = new Planner(ROOT_CAPACITY);

/** The fewest steps, the deepest column, and no rush to the foundations. Lower is better. */
export function habitCost(from: Planner, plan: number): number {
  const steps = from.steps(plan);
  const sentHome = steps.filter((step) => step >= GOES_HOME).length;
  return 3 * steps.length + 2 * sentHome - from.words[plan + TURNING];
}

function byHabit(knowledge: Knowledge): readonly Step[] | undefined {
  planner.search(knowledge, PLANS_COMPARED);
  const best = planner.plans.toSorted((a, b) => habitCost(planner, a) - habitCost(planner, b)).at(0);
  return best === undefined ? undefined : shortest(knowledge, planner.steps(best));
}

/** Simple fair play: instant, by fixed rules. The plan ends with its first progress. */
export function habitPlan(position: Position): Move[] | undefined {
  const line = lineFor(position, byHabit);
  return line && untilProgress(position, line);
}
