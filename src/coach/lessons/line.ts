import {
  after,
  type CardMove,
  DRAW,
  type Move,
  movesOf,
  type Position,
  sameMove,
  stockStops,
} from '../../engine';

/** The same move, give or take the column: a card that fits two columns can still go from one to the other. */
const isAlike = (a: Move, b: Move): boolean =>
  a.type === 'card' && b.type === 'card'
    ? a.card === b.card && (a.to === 'foundation') === (b.to === 'foundation')
    : a.type === b.type;

export const cardMovesOf = (moves: readonly Move[]): CardMove[] =>
  moves.filter((move) => move.type === 'card');

/** The moves of `line` that are still to be made once `played` are. */
export function stillToPlay(line: readonly Move[], played: readonly Move[]): readonly Move[] {
  return played.reduce((left, move) => {
    const at = left.findIndex((step) => isAlike(step, move));
    return at < 0 ? left : left.toSpliced(at, 1);
  }, line);
}

/** In draw 1 every stock card stays within reach, so draws make no difference. */
const decisions = ({ draw }: Position, moves: readonly Move[]): readonly Move[] =>
  draw === 1 ? cardMovesOf(moves) : moves;

/** Whether `played` is the beginning of `line`, or all of it. */
export function follows(start: Position, line: readonly Move[], played: readonly Move[]): boolean {
  const steps = decisions(start, line);
  return decisions(start, played).every((move, index) => index < steps.length && isAlike(move, steps[index]));
}

export const completes = (start: Position, line: readonly Move[], played: readonly Move[]): boolean =>
  follows(start, line, played) && follows(start, played, line);

/** How to make `step` from here, with the draws that it needs first. */
function wayTo(position: Position, step: CardMove): Move[] | undefined {
  const draws = stockStops(position).find(({ card }) => card === step.card)?.draws ?? 0;
  const drawing = Array<Move>(draws).fill(DRAW);
  const alike = movesOf(after(position, drawing), step.card).filter((move) => isAlike(move, step));
  const move = alike.find((candidate) => sameMove(candidate, step)) ?? alike.at(0);
  return move && [...drawing, move];
}

/** The legal moves that carry out `steps` from a position that may have drifted, if there are any. */
export function carryOut(position: Position, steps: readonly Move[]): readonly Move[] | undefined {
  const [step, ...rest] = cardMovesOf(steps) as [CardMove?, ...CardMove[]];
  if (!step) return steps;
  const way = wayTo(position, step);
  const then = way && carryOut(after(position, way), rest);
  return then && [...way, ...then];
}
