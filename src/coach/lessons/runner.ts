import {
  after,
  type Card,
  faceDownCount,
  homeCount,
  isProgress,
  isSafeHome,
  liftableCards,
  type Move,
  play,
  playLegal,
  type Position,
} from '../../engine';
import { cardMovesOf, coveringCards } from '../patterns';
import { deadEnd } from './dead-end';
import { carryOut, completes, follows, stillToPlay } from './line';
import type { Exercise, Feedback, Help, IsWinnable, LessonText, RefusalReason, Spotlight } from './types';

const NO_SPOTLIGHT: Spotlight = { piles: [], cards: [] };

function visibleIn(position: Position, { piles, cards }: Spotlight): Spotlight {
  const visible = liftableCards(position);
  return { piles, cards: cards.filter((card) => visible.includes(card)) };
}

/** What to show while the exercise goes on: at its start, after an undo, or with more `help` on request. */
export function promptFor(exercise: Exercise, moves: readonly Move[], help: Help = exercise.help): Feedback {
  const { goal, right, prompts, reminder, spotlight } = exercise;
  // Off the proven line, its next move may no longer be a good one.
  if (goal !== 'moves' && !follows(exercise.position, right, moves)) {
    const message: LessonText = goal === 'reveal' ? { key: 'lessons.runner.keepGoing' } : prompts[0];
    return { state: 'going', message, spotlight: NO_SPOTLIGHT };
  }
  const position = after(exercise.position, moves);
  const left = stillToPlay(right, moves);
  const prompt = prompts[Math.min(right.length - left.length, prompts.length - 1)];
  return {
    state: 'going',
    message: help === 'none' ? prompt : (reminder ?? prompt),
    spotlight: help === 'none' ? NO_SPOTLIGHT : visibleIn(position, spotlight),
    arrow: help === 'arrow' ? carryOut(position, left)?.at(0) : undefined,
  };
}

const solved = (message: LessonText): Feedback => ({ state: 'solved', message, spotlight: NO_SPOTLIGHT });

function judgeRule(exercise: Exercise, earlier: readonly Move[], last: Move): Feedback {
  const moves = [...earlier, last];
  const left = stillToPlay(exercise.right, moves);
  if (left.length === 0) return solved(exercise.success);
  const before = after(exercise.position, earlier);
  const asked = left.length < stillToPlay(exercise.right, earlier).length;
  const takeBack = (message: LessonText, slip: boolean): Feedback => ({
    ...promptFor(exercise, earlier, 'arrow'),
    state: 'offPoint',
    message,
    slip,
  });
  // Left alone, one draw too many would cost a whole pass through the stock.
  const covered = cardMovesOf(left).find(({ card }) => card === before.waste.at(-1));
  if (last.type === 'draw' && covered) {
    return takeBack({ key: 'lessons.runner.drawnPast', values: { card: covered.card } }, false);
  }
  const harmless = last.type === 'draw' || (last.to === 'foundation' && isSafeHome(before, last.card));
  if ((asked || harmless) && carryOut(after(before, [last]), left)) return promptFor(exercise, moves);
  return takeBack({ key: 'lessons.runner.offPoint' }, !harmless);
}

function trapped(position: Position, trap: Exercise['trap']): Feedback {
  const line = deadEnd(position);
  const cost = line ?? [];
  const end = after(position, cost);
  const stuck = trap?.stuck ?? (line ? coveringCards(end) : []);
  const why: LessonText =
    stuck.length > 0
      ? { key: 'lessons.runner.stuck', values: { card: stuck[0] } }
      : { key: 'lessons.runner.lost' };
  return {
    state: 'trapped',
    intro: { key: 'lessons.runner.watch' },
    cost,
    message: trap?.why ?? why,
    spotlight: visibleIn(end, { piles: [], cards: stuck }),
  };
}

async function judgeStrategy(
  exercise: Exercise,
  earlier: readonly Move[],
  last: Move,
  isWinnable: IsWinnable,
): Promise<Feedback> {
  const { position: start, goal, right, trap } = exercise;
  const moves = [...earlier, last];
  const played = playLegal(after(start, earlier), last);
  const { position } = played;

  if (last.type === 'card' && completes(start, right, moves)) return solved(exercise.success);
  if (follows(start, right, moves)) return promptFor(exercise, moves);
  if (trap && completes(start, trap.moves, moves)) return trapped(position, trap);
  if (!(await isWinnable(position))) return trapped(position, undefined);

  if (goal === 'progress' && isProgress(played, homeCount(start))) return solved(exercise.success);
  if (faceDownCount(position) === faceDownCount(start)) return promptFor(exercise, moves);
  const sameIdea = stillToPlay(cardMovesOf(right), moves).length === 0;
  return solved(sameIdea ? exercise.success : { key: 'lessons.runner.alsoWorks' });
}

/**
 * Where the exercise stands after `moves`, the legal moves played from its position and not taken back.
 * `isWinnable` is asked only about a move that the exercise does not foresee.
 */
export async function judge(
  exercise: Exercise,
  moves: readonly Move[],
  isWinnable: IsWinnable,
): Promise<Feedback> {
  const last = moves.at(-1);
  if (!last) return promptFor(exercise, moves);
  const earlier = moves.slice(0, -1);
  if (exercise.goal === 'moves') return judgeRule(exercise, earlier, last);
  return judgeStrategy(exercise, earlier, last, isWinnable);
}

/** Explains a move that the rules refused. It is never a slip. `card` is left out for a draw. */
export function explainRefusal(
  exercise: Exercise,
  moves: readonly Move[],
  reason: RefusalReason,
  card?: Card,
): Feedback {
  const { position, refused } = exercise;
  const prompt = promptFor(exercise, moves);
  if (refused?.move.type === 'card' && refused.move.card === card) {
    const invited = play(after(position, moves), refused.move);
    if (!invited.ok && [invited.refusal, 'noPlace'].includes(reason))
      return { ...prompt, message: refused.why };
  }
  return { ...prompt, message: { key: `refusal.${reason}`, values: card === undefined ? {} : { card } } };
}

/** A lesson's stars, from the slips made in all its exercises. */
export function starsFor(slips: number): 1 | 2 | 3 {
  if (slips === 0) return 3;
  return slips <= 2 ? 2 : 1;
}
