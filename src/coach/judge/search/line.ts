import {
  type Card,
  type CardMove,
  cardMove,
  DRAW,
  homeCount,
  isProgress,
  lift,
  type Move,
  movesOf,
  playLegal,
  type Position,
  rankOf,
  type Run,
  suitOf,
} from '../../../engine';
import { inStock } from '../../patterns';
import { GOES_HOME, movedSlot, type Step } from './planner';
import { cardAt, slotOf } from './knowledge';

export const stepOf = ({ card, to }: CardMove): Step => slotOf(card) + (to === 'foundation' ? GOES_HOME : 0);

/** Between twins, covers the one that will go home later. */
function toColumn(position: Position, card: Card): CardMove {
  const wait = ({ to }: CardMove): number => {
    const top = position.columns[to as number].up.at(-1);
    return top === undefined ? 0 : rankOf(top) - position.foundations[suitOf(top)];
  };
  return movesOf(position, card)
    .filter(({ to }) => to !== 'foundation')
    .sort((a, b) => wait(b) - wait(a))[0];
}

/** The next move towards a step: a draw, the shift that bares its card, or the step itself. */
function moveTowards(position: Position, step: Step): Move {
  const card = cardAt(movedSlot(step));
  if (inStock(position, card) && position.waste.at(-1) !== card) return DRAW;
  if (step < GOES_HOME) return toColumn(position, card);
  const cover = (lift(position, card) as Run).cards.at(1);
  return cover === undefined ? cardMove(card, 'foundation') : toColumn(position, cover);
}

/** The engine's moves for the steps of a plan. */
export function* lineOf(start: Position, steps: readonly Step[]): Generator<Move, void> {
  let position = start;
  for (const step of steps) {
    let move: Move;
    do {
      move = moveTowards(position, step);
      yield move;
      position = playLegal(position, move).position;
    } while (move.type === 'draw' || move.card !== cardAt(movedSlot(step)));
  }
}

/** The start of a line, up to and including its first progress. */
export function untilProgress(start: Position, line: Iterable<Move>): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const move of line) {
    const played = playLegal(position, move);
    moves.push(move);
    if (isProgress(played, homeCount(start))) break;
    position = played.position;
  }
  return moves;
}
