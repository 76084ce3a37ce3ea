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

/** The same move, give or take the column that receives the card. */
export const isAlike = (a: Move, b: Move): boolean =>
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

/** Whether the cards played are the first ones of `line`, in order. Draws may differ. */
export function follows(line: readonly Move[], played: readonly Move[]): boolean {
  const steps = cardMovesOf(line);
  return cardMovesOf(played).every((move, index) => index < steps.length && isAlike(move, steps[index]));
}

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
