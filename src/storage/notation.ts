import { cardMove, COLUMN_IDS, DECK, DRAW, formatMove, type Move, type Target } from '../engine';

const TARGETS: readonly Target[] = ['foundation', ...COLUMN_IDS.keys()];
const EVERY_MOVE = [DRAW, ...DECK.flatMap((card) => TARGETS.map((to) => cardMove(card, to)))];
const BY_WORD = new Map(EVERY_MOVE.map((move) => [formatMove(move), move]));

/** Reads what `formatMoves` wrote. Unlike the parser of typed text, it is strict and has no length limit. */
export function readMoves(text: string): Move[] | undefined {
  const moves = text === '' ? [] : text.split(' ').map((word) => BY_WORD.get(word));
  return moves.every((move) => move !== undefined) ? moves : undefined;
}
