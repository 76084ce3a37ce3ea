import type { Review } from '../../coach/review';
import {
  after,
  formatMove,
  formatMoves,
  formatPosition,
  Game,
  parseMoves,
  parsePosition,
  unwrap,
} from '../../engine';
import type { GameResult } from '../../storage/results';
import { results } from '../results/store';
import { ask } from '../search/client';

/** Storage has checked the notation. The moves are read one by one, as a long game is past the limit of a text. */
export function gameOf({ start, draw, moves }: GameResult): Game {
  const turns = moves
    .split(' ')
    .filter(Boolean)
    .map((move) => unwrap(parseMoves(move)));
  return new Game(unwrap(parsePosition(start, draw)), turns);
}

/** Keeps the verdict with the game's result, for the statistics and « Mes erreurs ». */
async function keep(
  id: string,
  { start, moves }: Pick<Game, 'start' | 'moves'>,
  review: Review,
): Promise<void> {
  if ((await results.get(id))?.moves !== formatMoves(moves)) return;
  const mistake =
    review.verdict === 'mistake'
      ? {
          index: review.index,
          lesson: review.lesson,
          position: formatPosition(after(start, moves.slice(0, review.index - 1))),
          played: formatMove(review.played),
          better: formatMoves(review.better),
        }
      : undefined;
  await results.setReview(id, { verdict: review.verdict, mistake });
}

export async function analyse(
  id: string,
  { start, moves }: Game,
  options: Parameters<typeof ask>[2],
): Promise<Review | undefined> {
  const review = await ask('review', [start, moves], options);
  if (review) void keep(id, { start, moves }, review);
  return review;
}

export const reviewInBackground = (result: GameResult): void =>
  void analyse(result.id, gameOf(result), { background: true });
