import {
  after,
  dealCards,
  type DrawCount,
  fail,
  formatDeal,
  formatMove,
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
import { say } from '../locales';
import { analysisJson } from './analysis';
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

function readLastMove(line: string, draw: DrawCount): Result<{ before: Position; move: Move }> {
  const game = readGame(line, draw);
  if (!game.ok) return game;
  const { start, moves } = game.value;
  const move = moves.at(-1);
  return move ? ok({ before: after(start, moves.slice(0, -1)), move }) : fail('noMove');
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

const budgetOf = ({ nodes }: Options): { nodes?: number } => (nodes === undefined ? {} : { nodes });

export const JOBS = {
  deal: job(parseDealNumber, (number) => [formatDeal(dealCards(number))]),
  moves: job(parsePosition, (position) => [formatMoves(legalMoves(position))]),
  play: job(readGame, ({ end }) => [formatPosition(end), statusOf(end)]),
  // The solver and the coach load on demand, so that the other commands start sooner.
  solve: job(parsePosition, async (position, options) => {
    const { solve } = await import('../solver');
    const { verdict, nodes, moves } = solve(position, budgetOf(options));
    return [verdict, String(nodes), formatMoves(moves)];
  }),
  hint: job(parsePosition, async (position) => {
    const { hint } = await import('../coach/hint');
    const plan = hint(position);
    if (!plan) return ['none'];
    return [formatMoves(plan.moves), [plan.reason, plan.caveat ?? []].flat().map(say).join(' ')];
  }),
  odds: job(readGame, async ({ start, moves }) => {
    const { oddsAfter, oddsOf, rounded } = await import('../coach/judge');
    const last = moves.at(-1);
    return [String(rounded(last ? oddsAfter(after(start, moves.slice(0, -1)), last) : oddsOf(start)))];
  }),
  why: job(readLastMove, async ({ before, move }) => {
    const { compareMove } = await import('../coach/judge');
    const { cost, sentence } = compareMove(before, move);
    return [String(cost), say(sentence)];
  }),
  analyse: job(readGame, async ({ start, moves }) => {
    const { analyse } = await import('../coach/judge');
    return [analysisJson(analyse(start, moves))];
  }),
  review: job(readGame, async ({ start, moves }, options) => {
    const { findLosingMove } = await import('../coach/review');
    const found = findLosingMove(start, moves, budgetOf(options));
    return found.type === 'lost' ? [String(found.index), formatMove(found.better)] : [found.type];
  }),
};

export async function lessonLines(): Promise<string[][]> {
  const { exerciseRows } = await import('../coach/lessons');
  return exerciseRows().map(({ lesson, position, right, tempting }) => [
    lesson,
    formatPosition(position),
    formatMoves(right),
    formatMoves(tempting),
  ]);
}
