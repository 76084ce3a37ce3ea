import { after, type CardMove, type Move, type Position } from '../../engine';
import { cardMovesOf, isLike, wayTo } from '../patterns';

/** The moves of `line` that are still to be made once `played` are. */
export function stillToPlay(line: readonly Move[], played: readonly Move[]): readonly Move[] {
  return played.reduce((left, move) => {
    const at = left.findIndex((step) => isLike(step, move));
    return at < 0 ? left : left.toSpliced(at, 1);
  }, line);
}

/** In draw 1 every stock card stays within reach, so draws make no difference. */
const decisions = ({ draw }: Position, moves: readonly Move[]): readonly Move[] =>
  draw === 1 ? cardMovesOf(moves) : moves;

/** Whether `played` is the beginning of `line`, or all of it. */
export function follows(start: Position, line: readonly Move[], played: readonly Move[]): boolean {
  const steps = decisions(start, line);
  return decisions(start, played).every((move, index) => index < steps.length && isLike(move, steps[index]));
}

export const completes = (start: Position, line: readonly Move[], played: readonly Move[]): boolean =>
  follows(start, line, played) && follows(start, played, line);

/** The legal moves that carry out `steps` from a position that may have drifted, if there are any. */
export function carryOut(position: Position, steps: readonly Move[]): readonly Move[] | undefined {
  const [step, ...rest] = cardMovesOf(steps) as [CardMove?, ...CardMove[]];
  if (!step) return steps;
  const way = wayTo(position, step);
  const then = way && carryOut(after(position, way), rest);
  return then && [...way, ...then];
}
