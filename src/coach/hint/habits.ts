import {
  after,
  type CardMove,
  faceDownCount,
  finishingMoves,
  isWon,
  type Move,
  type Position,
  safeMoves,
  waysToProgress,
} from '../../engine';
import { lineOf, untilProgress } from './line';
import { GOES_HOME, Planner } from './planner';
import { knowledgeOf, TURNING } from './table';

const PLANS_COMPARED = 12;
/** Ways to progress that are compared when no card can be turned up. */
const WAYS_COMPARED = 24;

const planner = new Planner(4000);

/** What goes without thought: a safe card that can go home now, or the end of a game that plays itself. */
export function obviousLine(position: Position): Move[] | undefined {
  // Only the first safe move: the later ones may rest on a card that is still face down.
  const safe = safeMoves(position).slice(0, 1);
  return safe.length > 0 ? safe : finishingMoves(position);
}

/** The fewest steps, the deepest column, and no rush to the foundations. Lower is better. */
export function habitCost(from: Planner, plan: number): number {
  const steps = from.steps(plan);
  const sentHome = steps.filter((step) => step >= GOES_HOME).length;
  return 3 * steps.length + 2 * sentHome - from.words[plan + TURNING];
}

/** When no card can be turned up: a way that still wins if all is known, else the quickest, home first. */
export function lastResort(position: Position): Move[] | undefined {
  const ways: Move[][] = [];
  for (const way of waysToProgress(position)) if (ways.push(way) === WAYS_COMPARED) break;
  const cost = (way: Move[]): number =>
    way.filter(({ type }) => type === 'card').length * 100 +
    ((way.at(-1) as CardMove).to === 'foundation' ? 0 : 50) +
    way.length;
  ways.sort((a, b) => cost(a) - cost(b));
  if (faceDownCount(position) > 0) return ways.at(0);
  return ways.find((way) => planner.canEmptyStock(knowledgeOf(after(position, way)))) ?? ways.at(0);
}

function turningLine(position: Position): Move[] | undefined {
  if (faceDownCount(position) === 0) return undefined;
  planner.search(knowledgeOf(position), PLANS_COMPARED);
  const best = planner.plans.toSorted((a, b) => habitCost(planner, a) - habitCost(planner, b)).at(0);
  return best === undefined ? undefined : lineOf(position, planner.steps(best));
}

export function habitLine(position: Position): Move[] | undefined {
  if (isWon(position)) return undefined;
  return obviousLine(position) ?? turningLine(position) ?? lastResort(position);
}

/** Simple fair play: instant, by fixed rules. The plan ends with its first progress. */
export function habitPlan(position: Position): Move[] | undefined {
  const line = habitLine(position);
  return line && untilProgress(position, line);
}
