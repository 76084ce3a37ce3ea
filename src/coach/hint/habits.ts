import {
  after,
  DRAW,
  faceDownCount,
  finishingMoves,
  isWon,
  type Move,
  movesOf,
  type Position,
  safeMoves,
  stockStops,
  waysToProgress,
} from '../../engine';
import { lineOf, untilProgress } from './line';
import { GOES_HOME, Planner } from './planner';
import { knowledgeOf, TURNING } from './table';

const PLANS_COMPARED = 12;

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

const goesHome = (move: Move): boolean => move.type === 'card' && move.to === 'foundation';

/** Progress by one card, home first, then soonest drawn. */
function directWays(position: Position): Move[][] {
  const fromColumns = position.columns
    .flatMap(({ up }) => up.slice(-1).flatMap((card) => movesOf(position, card)))
    .filter(goesHome)
    .map((move) => [move]);
  const fromStock = stockStops(position).flatMap(({ card, draws, stock, waste }) =>
    movesOf({ ...position, stock, waste }, card).map((move) => [...Array<Move>(draws).fill(DRAW), move]),
  );
  const home = fromStock.filter((way) => way.some(goesHome));
  return [...fromColumns, ...home, ...fromStock.filter((way) => !home.includes(way))];
}

/** With no card left to turn up, all is known: a way that wins, if there is one. */
function closingLine(position: Position): Iterable<Move> | undefined {
  const direct = directWays(position).find((way) => planner.emptyStock(knowledgeOf(after(position, way))));
  if (direct) return direct;
  const knowledge = knowledgeOf(position);
  const steps = planner.emptyStock(knowledge);
  return steps && lineOf(position, planner.trim(knowledge, steps));
}

function turningLine(position: Position): Iterable<Move> | undefined {
  const knowledge = knowledgeOf(position);
  planner.search(knowledge, PLANS_COMPARED);
  const best = planner.plans.toSorted((a, b) => habitCost(planner, a) - habitCost(planner, b)).at(0);
  return best === undefined ? undefined : lineOf(position, planner.trim(knowledge, planner.steps(best)));
}

export function habitLine(position: Position): Iterable<Move> | undefined {
  if (isWon(position)) return undefined;
  return (
    obviousLine(position) ??
    (faceDownCount(position) > 0 ? turningLine(position) : closingLine(position)) ??
    directWays(position).at(0) ??
    waysToProgress(position).next().value ??
    undefined
  );
}

/** Simple fair play: instant, by fixed rules. The plan ends with its first progress. */
export function habitPlan(position: Position): Move[] | undefined {
  const line = habitLine(position);
  return line && untilProgress(position, line);
}
