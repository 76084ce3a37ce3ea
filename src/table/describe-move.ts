import { after, faceDownCount, isSafeHome, type Move, type Position, movesOf } from '../engine';
import type { Text } from '../locales';

/** What one step of a line shows: its leading draws together, or else its first move. */
export function nextStep(moves: readonly Move[]): readonly Move[] {
  const firstCard = moves.findIndex(({ type }) => type === 'card');
  return moves.slice(0, firstCard < 0 ? moves.length : Math.max(1, firstCard));
}

/**
 * A plan to play instead of a move. The first sentence is always about its first step, which the arrow shows;
 * a second gives its point, if that comes later.
 */
export function describeBetter(position: Position, plan: readonly Move[], reason?: Text): Text[] {
  const cardMoves = plan.filter((move) => move.type === 'card');
  const draws = plan[0].type === 'draw';
  if (reason) {
    if (reason.values?.card === cardMoves.at(0)?.card) return [reason];
    return [withMove(draws ? 'review.firstDraw' : 'review.first', position, plan), reason];
  }
  const first = withMove(draws ? 'review.betterDraw' : 'review.better', position, plan);
  if (cardMoves.length < 2) return [first];
  return [first, withMove('review.aim', after(position, plan.slice(0, -1)), plan.slice(-1))];
}

/** A sentence around the first card move of a line, which fills its `$t(help.move.{{move}})`. */
export function withMove(
  key: Text['key'],
  position: Position,
  moves: readonly Move[],
  values?: Text['values'],
): Text {
  const move = moves.find((candidate) => candidate.type === 'card');
  if (!move) return { key, values: { ...values, move: 'draw' } };
  const target = move.to === 'foundation' ? undefined : position.columns[move.to].up.at(-1);
  const kind = move.to === 'foundation' ? 'home' : target === undefined ? 'toEmpty' : 'onto';
  return { key, values: { ...values, move: kind, card: move.card, target: target ?? move.card } };
}

/** Whether a plan passes over a card that could be turned up at once, which the lessons would not lead one to expect. */
export function putsOffReveal(position: Position, [first]: readonly Move[]): boolean {
  const canReveal = position.columns.some(
    ({ down, up }) => down.length > 0 && movesOf(position, up[0]).length > 0,
  );
  const safe = first.type === 'card' && first.to === 'foundation' && isSafeHome(position, first.card);
  return canReveal && !safe && faceDownCount(after(position, [first])) === faceDownCount(position);
}
