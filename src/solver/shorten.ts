import { DECK, type DrawCount } from '../engine';
import { isBlocked } from './blocking';
import type { Board } from './board';
import { bitCount, HOME, isIn, safeKinds, type Step } from './codes';
import { comesDown, drawablePlaces, drawsBefore, legalSteps } from './steps';

const BEAM_WIDTH = 150;
/** A card that comes down is hard to follow, so it must save this many moves. */
const DOWN_PENALTY = 8;

/** The moves that a card is expected to cost, besides going home, according to where it is. */
export interface Weights {
  /** In a column, and not yet moved. */
  readonly piled: number;
  /** In the stock or the waste. */
  readonly drawable: number;
  /** Each draw left in this pass. */
  readonly ahead: number;
}

/** A line being tried, as a list from its last step back to the start. */
interface Line {
  readonly previous?: Line;
  readonly step: Step;
  /** Its moves, draws included, plus the penalties. */
  readonly cost: number;
  /** Its cost, plus a guess at the cost of winning from there. */
  readonly outlook: number;
  readonly key: number;
  /** Filled in only if the line is kept. */
  readonly snapshot: number[];
}

const cardsLeft = ({ home0, home1 }: Board): number => DECK.length - bitCount(home0) - bitCount(home1);

function guess(board: Board, draw: DrawCount, weights: Weights): number {
  let piled = 0;
  for (let rest = board.heights; rest !== 0; rest >>= 3) piled += rest & 7;
  const stock = bitCount(board.places);
  const ahead = stock - board.countBefore(board.cut);
  return cardsLeft(board) + weights.piled * piled + weights.drawable * stock + (weights.ahead * ahead) / draw;
}

/** A clash only drops a line that might have been shorter. */
const keyOf = (board: Board): number =>
  (Math.imul(board.heights, 0x9e3779b1) ^
    Math.imul(board.places, 0x85ebca6b) ^
    Math.imul(board.foundations * 32 + board.countBefore(board.cut), 0xc2b2ae35)) >>
  1;

function extend(board: Board, previous: Line, step: Step, draw: DrawCount, weights: Weights): Line {
  board.restore(previous.snapshot, 0);
  const cost =
    previous.cost + 1 + drawsBefore(board, step, draw) + (comesDown(board, step) ? DOWN_PENALTY : 0);
  board.play(step);
  return {
    previous,
    step,
    cost,
    outlook: cost + guess(board, draw, weights),
    key: keyOf(board),
    snapshot: [],
  };
}

/** A safe card in a column goes home at once, as a player would expect. */
function naturalSteps(board: Board, draw: DrawCount): Step[] {
  const steps = legalSteps(board, draw);
  const safe = safeKinds(board.home0, board.home1);
  const obvious = steps.find((step) => step & HOME && isIn(step, safe & ~board.stock0, safe & ~board.stock1));
  return obvious === undefined ? steps : [obvious];
}

function stepsOf(line: Line): Step[] {
  const steps: Step[] = [];
  for (let at = line; at.previous; at = at.previous) steps.push(at.step);
  return steps.reverse();
}

/**
 * Beam search for a cheaper win than `known`. Each round extends the most promising lines by one step.
 * The known line always stays among them, so a win is found even if all the others are dead ends.
 */
export function shorten(board: Board, known: readonly Step[], draw: DrawCount, weights: Weights): Step[] {
  const guide: Line[] = [{ step: 0, cost: 0, outlook: 0, key: 0, snapshot: [] }];
  board.save(guide[0].snapshot, 0);
  for (const [index, step] of known.entries()) {
    guide.push(extend(board, guide[index], step, draw, weights));
    board.save(guide[index + 1].snapshot, 0);
  }
  let best = guide[known.length];
  let beam: Line[] = [];
  const costs = new Map<number, number>();

  for (let round = 0; round < known.length || beam.length > 0; round++) {
    const candidates: Line[] = [];
    for (const line of [...beam, ...guide.slice(round, round + 1)]) {
      board.restore(line.snapshot, 0);
      for (const step of naturalSteps(board, draw)) {
        const next = extend(board, line, step, draw, weights);
        if (next.cost + cardsLeft(board) >= best.cost) continue;
        if (board.isWon()) best = next;
        else candidates.push(next);
      }
    }
    beam = [];
    for (const line of candidates.sort((a, b) => a.outlook - b.outlook)) {
      if (beam.length === BEAM_WIDTH) break;
      if (line.cost >= (costs.get(line.key) ?? Infinity)) continue;
      costs.set(line.key, line.cost);
      board.restore(line.previous!.snapshot, 0);
      board.play(line.step);
      if (isBlocked(board, drawablePlaces(board, draw))) continue;
      board.save(line.snapshot, 0);
      beam.push(line);
    }
  }
  board.restore(guide[0].snapshot, 0);
  return stepsOf(best);
}
