import {
  after,
  type Card,
  faceDownCount,
  homeCount,
  isProgress,
  isSafeHome,
  type Move,
  play,
  playLegal,
  type Position,
} from '../../engine';
import { cardMovesOf, wayTo } from '../patterns';
import { deadEnd } from './dead-end';
import { begins, carryOut, completes, isFreeDraw, stillToPlay } from './line';
import { NO_SPOTLIGHT, promptFor, restOf, visibleIn } from './prompt';
import type { AskJudge, Exercise, Fall, Feedback, IsWinnable, LessonText, RefusalReason } from './types';

export { promptFor };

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

interface Reason {
  readonly fall: Fall;
  readonly why: LessonText;
  readonly stuck?: readonly Card[];
}

/** A game that is lost is played out to its block, if that is near. */
function trapped(position: Position, { fall, why, stuck = [] }: Reason, isLost = true): Feedback {
  const cost = (isLost && fall !== 'luck' && deadEnd(position)) || [];
  return {
    state: 'trapped',
    fall,
    slip: fall !== 'luck',
    intro: { key: 'lessons.runner.watch' },
    cost,
    message: why,
    spotlight: visibleIn(after(position, cost), { piles: [], cards: stuck }),
  };
}

interface Referees {
  readonly isWinnable: IsWinnable;
  readonly askJudge?: AskJudge;
}

/** For a move that the exercise does not foresee. The solver says whether it loses; only the judge may blame it. */
async function fallAfter(before: Position, move: Move, referees: Referees): Promise<Feedback | undefined> {
  if (move.type === 'draw' && isFreeDraw(before)) return undefined;
  const position = after(before, [move]);
  const isLost = !(await referees.isWinnable(position));
  if (!referees.askJudge)
    return isLost ? trapped(position, { fall: 'fault', why: { key: 'lessons.runner.lost' } }) : undefined;
  const { isFault, closes: values, cards: stuck } = (await referees.askJudge(before, move, isLost)) ?? {};
  if (isFault)
    return trapped(position, { fall: 'fault', why: { key: 'judge.say.closed', values }, stuck }, isLost);
  const key = values ? 'lessons.runner.unluckyBecause' : 'lessons.runner.unlucky';
  return isLost ? trapped(position, { fall: 'luck', why: { key, values }, stuck }) : undefined;
}

async function judgeStrategy(
  exercise: Exercise,
  earlier: readonly Move[],
  last: Move,
  referees: Referees,
): Promise<Feedback> {
  const { position: start, goal, right, trap } = exercise;
  const moves = [...earlier, last];
  const before = after(start, earlier);
  const played = playLegal(before, last);
  const { position } = played;

  if (last.type === 'card' && completes(right, moves)) return solved(exercise.success);
  if (begins(right, moves) || (last.type === 'card' && restOf(exercise, moves)))
    return promptFor(exercise, moves);
  if (trap && completes(trap.moves, moves)) return trapped(position, { fall: 'trap', ...trap });
  const fall = await fallAfter(before, last, referees);
  if (fall) return fall;

  if (goal === 'progress' && isProgress(played, homeCount(start))) return solved(exercise.success);
  if (faceDownCount(position) === faceDownCount(start)) return promptFor(exercise, moves);
  const sameIdea = stillToPlay(cardMovesOf(right), moves).length === 0;
  return solved(sameIdea ? exercise.success : { key: 'lessons.runner.alsoWorks' });
}

/** Where drawing is the mistake, the first draw past the right move is the try's one slip, and is named to the end. */
function withHaste(
  { position, right, hasty }: Exercise,
  moves: readonly Move[],
  feedback: Feedback,
): Feedback {
  const drawnAt = moves.findIndex(({ type }) => type === 'draw');
  if (!hasty || drawnAt < 0) return feedback;
  const [overlooked] = cardMovesOf(right);
  const before = after(position, moves.slice(0, drawnAt));
  if (!wayTo(before, overlooked)) return feedback;
  if (feedback.state === 'trapped') return { ...feedback, slip: false };
  if (feedback.state === 'solved') return solved({ key: 'lessons.runner.hastySolved' });
  if (drawnAt < moves.length - 1) return feedback;
  return { ...feedback, message: hasty, slip: true, spotlight: { piles: [], cards: [overlooked.card] } };
}

/**
 * Where the exercise stands after `moves`, the legal moves played from its position and not taken back.
 * `isWinnable` and `askJudge` are asked only about a move that the exercise does not foresee.
 */
export async function judge(
  exercise: Exercise,
  moves: readonly Move[],
  isWinnable: IsWinnable,
  askJudge?: AskJudge,
): Promise<Feedback> {
  const last = moves.at(-1);
  if (!last) return promptFor(exercise, moves);
  const earlier = moves.slice(0, -1);
  if (exercise.goal === 'moves') return judgeRule(exercise, earlier, last);
  return withHaste(exercise, moves, await judgeStrategy(exercise, earlier, last, { isWinnable, askJudge }));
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
