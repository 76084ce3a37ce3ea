import {
  cardMove,
  DECK,
  DRAW,
  formatMove,
  formatPosition,
  hashOf,
  type Move,
  parsePosition,
  type Position,
  type Rules,
  TARGETS,
  withRules,
} from '../engine';

const EVERY_MOVE = [DRAW, ...DECK.flatMap((card) => TARGETS.map((to) => cardMove(card, to)))];
const BY_WORD = new Map(EVERY_MOVE.map((move) => [formatMove(move), move]));

/** Reads what `formatMoves` wrote. Unlike the parser of typed text, it is strict and has no length limit. */
export function readMoves(text: string): Move[] | undefined {
  const moves = text === '' ? [] : text.split(' ').map((word) => BY_WORD.get(word));
  return moves.every((move) => move !== undefined) ? moves : undefined;
}

/** A short name for a move in a position, whichever line comes to it. */
export const moveKey = (before: Position, move: Move): string =>
  hashOf(`${formatPosition(before)} ${formatMove(move)}`);

/** The start of a saved game or a result, under its rules. Nothing if its notation is bad. */
export function readStart(stored: Rules & { readonly start: string }): Position | undefined {
  const start = parsePosition(stored.start, stored.draw);
  return start.ok ? withRules(start.value, stored) : undefined;
}

/** As `readStart`, for what storage has already checked. */
export const storedStart = (stored: Parameters<typeof readStart>[0]): Position => readStart(stored)!;
