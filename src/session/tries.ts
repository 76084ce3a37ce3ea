import { formatMoves, Game, type Move, type Position, sameMove } from '../engine';
import { leadsTo, mergeLines } from '../storage';
import type { Life } from './life';

/** Up to so many moves undone and played otherwise are a slip, not a try. */
export const SLIP_MOVES = 4;

/** A game in which each undo takes back one move. */
export function gameOfMoves(start: Position, moves: readonly Move[]): Game {
  const turns = moves.map((move) => [move]);
  return new Game(start, turns);
}

/** How many moves two lines begin with in common. */
export function sharedLength(line: readonly Move[], other: readonly Move[]): number {
  const parting = line.findIndex((move, at) => at >= other.length || !sameMove(move, other[at]));
  return parting < 0 ? line.length : parting;
}

/** The number of whole turns within the first `moveCount` moves. */
export function turnsWithin(game: Game, moveCount: number): number {
  let moves = 0;
  return game.turns.filter((turn) => (moves += turn.length) <= moveCount).length;
}

export interface Tries {
  /** Oldest first. */
  readonly lines: readonly string[];
  /** The one that the table stands on. After a restart or a rewind, it goes further than the table. */
  readonly main: string;
}

export function triesOf({ tries = [], started }: Life, game: Game): Tries {
  const [played, whole] = [game.moves, game.turns.flat()];
  const turnedBack = started && (played.length === 0 || whole.length - played.length > SLIP_MOVES);
  const current = formatMoves(turnedBack ? whole : played);
  const lines = mergeLines(...tries, current);
  return { lines, main: lines.filter((line) => leadsTo(current, line)).at(-1) ?? current };
}
