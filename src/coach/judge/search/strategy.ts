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
} from '../../../engine';
import { lineOf } from './line';
import { Planner, ROOT_CAPACITY, type Step } from './planner';
import { type Knowledge, knowledgeOf } from './knowledge';
import { trim } from './trim';

/** Picks which card to turn up next, and how. */
type Chooser = (knowledge: Knowledge) => readonly Step[] | undefined;

const planner = new Planner(ROOT_CAPACITY);

/** What goes without thought: a safe card that can go home now, or the end of a game that plays itself. */
function obviousLine(position: Position): Move[] | undefined {
  // Only the first safe move: the later ones may rest on a card that is still face down.
  const safe = safeMoves(position).slice(0, 1);
  return safe.length > 0 ? safe : finishingMoves(position);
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

/** Whether a game with no card left to turn up can be won. In draw 1 it always can. */
export const canClose = (knowledge: Knowledge): boolean =>
  knowledge.draw === 1 || planner.emptyStock(knowledge) !== undefined;

/** With no card left to turn up, all is known: a way that wins, if there is one. */
function closingLine(position: Position): Iterable<Move> | undefined {
  const direct = directWays(position).find((way) => planner.emptyStock(knowledgeOf(after(position, way))));
  if (direct) return direct;
  const knowledge = knowledgeOf(position);
  const steps = planner.emptyStock(knowledge);
  return steps && lineOf(position, trim(knowledge, steps));
}

function turningLine(position: Position, choose: Chooser): Iterable<Move> | undefined {
  const steps = choose(knowledgeOf(position));
  return steps && lineOf(position, steps);
}

/** Moves that make progress, with those that they prepare. There are none exactly when blocked or won. */
export function lineFor(position: Position, choose: Chooser): Iterable<Move> | undefined {
  if (isWon(position)) return undefined;
  const line =
    obviousLine(position) ??
    (faceDownCount(position) > 0 ? turningLine(position, choose) : closingLine(position)) ??
    directWays(position).at(0);
  if (line) return line;
  const [escape] = waysToProgress(position);
  return escape;
}
