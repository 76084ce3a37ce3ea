import type { Review } from '../../coach/review';
import {
  after,
  formatMove,
  formatMoves,
  formatPosition,
  type Game,
  parsePosition,
  unwrap,
} from '../../engine';
import { type GameResult, readMoves } from '../../storage/results';
import { session } from '../play/current';
import { gameOfMoves, type Session } from '../play/session';
import { results } from '../results/store';
import { ask } from '../search/client';

type Line = Pick<Game, 'start' | 'moves'>;

/** Storage has checked the notation. */
export const gameOf = ({ start, draw, moves }: GameResult): Game =>
  gameOfMoves(unwrap(parsePosition(start, draw)), readMoves(moves) ?? []);

const onTable = (id: string): Session | undefined =>
  session.peek()?.info.peek().id === id ? session.peek() : undefined;

/** For the statistics and « Mes erreurs ». A game still under way carries its mistake until it ends. */
function keepMistake(id: string, { start, moves }: Line, review: Review): void {
  if (review.verdict !== 'mistake') return;
  const mistake = {
    index: review.index,
    lesson: review.lesson,
    position: formatPosition(after(start, moves.slice(0, review.index - 1))),
    played: formatMove(review.played),
    better: formatMoves(review.better),
  };
  const live = onTable(id);
  if (live?.info.peek().mistake?.position !== mistake.position) live?.note({ mistake });
  void results.setReview(id, { verdict: review.verdict, mistake });
}

export function markSolved(id: string): void {
  const mistake = onTable(id)?.info.peek().mistake;
  if (mistake) onTable(id)?.note({ mistake: { ...mistake, solved: true } });
  void results.markSolved(id);
}

export async function analyse(
  id: string,
  { start, moves }: Line,
  options: Parameters<typeof ask>[2],
): Promise<Review | undefined> {
  const review = await ask('review', [start, moves], options);
  if (review) keepMistake(id, { start, moves }, review);
  return review;
}

/** For a game that is lost as it stands, before an undo or a new deal hides why. */
export function lookForMistake({ info, game }: Session): void {
  if (!info.peek().counted) void analyse(info.peek().id, game, { background: true });
}
