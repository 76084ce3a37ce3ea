import {
  dealCards,
  type DrawCount,
  formatDeal,
  formatMoves,
  formatPosition,
  legalMoves,
  type Move,
  ok,
  parseDealNumber,
  parseMoves,
  parsePosition,
  type Position,
  replay,
  type Result,
  splitAtMoves,
  statusOf,
} from '../engine';
import type { Options } from './options';

/** Answers one line with the fields of another. */
export type Job = (line: string, options: Options) => Promise<Result<string[]>>;

interface PlayedGame {
  readonly start: Position;
  readonly moves: Move[];
  readonly end: Position;
}

/** `position ⇥ moves`. Where the first tab does not end a position, the first move does. */
function readGame(line: string, draw: DrawCount): Result<PlayedGame> {
  const [first, ...rest] = line.trim().split('\t');
  let [start, text] = [parsePosition(first, draw), rest.join(' ')];
  if (!start.ok) {
    const [cards, moves] = splitAtMoves(line);
    [start, text] = [parsePosition(cards, draw), moves];
  }
  if (!start.ok) return start;
  const moves = parseMoves(text);
  if (!moves.ok) return moves;
  const end = replay(start.value, moves.value);
  return end.ok ? ok({ start: start.value, moves: moves.value, end: end.value }) : end;
}

const job =
  <Input>(
    read: (line: string, draw: DrawCount) => Result<Input>,
    answer: (input: Input, options: Options) => string[] | Promise<string[]>,
  ): Job =>
  async (line, options) => {
    const input = read(line, options.draw);
    return input.ok ? ok(await answer(input.value, options)) : input;
  };

export const JOBS = {
  deal: job(parseDealNumber, (number) => [formatDeal(dealCards(number))]),
  moves: job(parsePosition, (position) => [formatMoves(legalMoves(position))]),
  play: job(readGame, ({ end }) => [formatPosition(end), statusOf(end)]),
};
