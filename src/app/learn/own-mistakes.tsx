import { findLesson, mistakeExercise } from '../../coach/lessons';
import { type Move, parseMoves, parsePosition, type Position, unwrap } from '../../engine';
import { localDay, type PastMistake } from '../../storage/results';
import { Button } from '../../ui/Button';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { opens } from '../later';
import { endSideTrip, startSideTrip } from '../navigation';
import { results } from '../results/store';
import { markSolved } from '../review/analysis';
import { store } from '../store';
import { Practice } from './practice';
import { practiceActivity } from './PracticeChrome';

interface TurningPoint {
  /** Of the game that it comes from. */
  readonly id: string;
  readonly index: number;
  readonly position: Position;
  readonly played: Move;
  readonly better: readonly Move[];
  readonly lesson?: string;
}

interface Exits {
  readonly label: 'learn.allLessons' | 'review.playOn';
  /** Given the moves that solved the exercise. */
  readonly onward: (moves: readonly Move[]) => void;
  readonly back: () => void;
}

/** Puts the player just before the move that lost a game, to find a better one. */
export function practiseTurningPoint(point: TurningPoint, { label, onward, back }: Exits): void {
  const exercise = mistakeExercise({ ...point, lesson: findLesson(point.lesson ?? '')?.id });
  const practice = new Practice(exercise, () => markSolved(point.id));
  const activity = practiceActivity(practice, {
    Heading: () => (
      <Heading title={t('learn.findBetter')} subtitle={t('learn.atMove', { number: point.index })} small />
    ),
    solvedLabel: () => t('learn.solved'),
    Onward: () => (
      <Button look="primary" action="next" onClick={() => onward(practice.game.moves)}>
        {t(label)}
      </Button>
    ),
    skip: back,
  });
  startSideTrip(activity, back);
}

const MISTAKES_SHOWN = 12;

/** Latest first: those of games still under way, then those of games that have ended. */
export async function ownMistakes(): Promise<PastMistake[]> {
  const ended = await results.mistakes(MISTAKES_SHOWN);
  const underWay = store.games
    .list()
    .flatMap(({ info: { id, mistake }, draw, updatedAt }) =>
      mistake ? { ...mistake, id, draw, day: localDay(new Date(updatedAt)) } : [],
    );
  return [...underWay, ...ended].filter(
    ({ id }, at, all) => all.findIndex((other) => other.id === id) === at,
  );
}

/** Storage has checked the notation. */
export function practiseMistake({ position, played, better, draw, ...rest }: PastMistake): void {
  const point = {
    ...rest,
    position: unwrap(parsePosition(position, draw)),
    played: unwrap(parseMoves(played))[0],
    better: unwrap(parseMoves(better)),
  };
  const back = (): void => {
    endSideTrip();
    opens('lessons')();
  };
  practiseTurningPoint(point, { label: 'learn.allLessons', onward: back, back });
}
