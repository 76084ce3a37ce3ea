import { findLesson, mistakeExercise } from '../../coach/lessons';
import { type Move, parseMoves, parsePosition, unwrap } from '../../engine';
import type { TurningPoint } from '../../shell/routes';
import type { LaterServices, Services } from '../../shell/services';
import { localDay, type PastMistake } from '../../storage/results';
import { Button } from '../../ui/Button';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { Practice } from './practice';
import { practiceActivity } from './PracticeChrome';

interface Exits {
  readonly label: 'learn.allLessons' | 'review.playOn';
  /** Given the moves that solved the exercise. */
  readonly onward: (moves: readonly Move[]) => void;
}

/** Puts the player just before the move that lost a game, to find a better one. */
export function practiseTurningPoint(
  services: Services,
  point: TurningPoint,
  { label, onward }: Exits,
): void {
  const { games, navigation } = services;
  const exercise = mistakeExercise({ ...point, lesson: findLesson(point.lesson ?? '')?.id });
  const practice = new Practice(services, exercise, () => games.scorekeeper.noteSolved(point.id));
  const visitor = practiceActivity(services, practice, {
    Heading: () => (
      <Heading title={t('learn.findBetter')} subtitle={t('learn.atMove', { number: point.index })} small />
    ),
    solvedLabel: () => t('learn.solved'),
    Onward: () => (
      <Button look="primary" action="next" onClick={() => onward(practice.game.moves)}>
        {t(label)}
      </Button>
    ),
    skip: navigation.back,
  });
  // The exercise gives away which move wins.
  games.scorekeeper.noteHelp(point.id);
  navigation.open({ name: 'turningPoint', visitor });
}

const MISTAKES_SHOWN = 12;

/** Latest first: those of games still under way, then those of games that have ended. */
export async function ownMistakes({ results, store }: LaterServices): Promise<PastMistake[]> {
  const ended = await results.mistakes(MISTAKES_SHOWN);
  const underWay = store.games
    .list()
    .filter(({ info }) => !info.givenUp)
    .flatMap(({ info: { id, mistake }, draw, updatedAt }) =>
      mistake ? { ...mistake, id, draw, day: localDay(new Date(updatedAt)) } : [],
    );
  return [...underWay, ...ended].filter(
    ({ id }, at, all) => all.findIndex((other) => other.id === id) === at,
  );
}

/** Storage has checked the notation. */
export function practiseMistake(
  services: Services,
  { position, played, better, draw, ...rest }: PastMistake,
): void {
  const point = {
    ...rest,
    position: unwrap(parsePosition(position, draw)),
    played: unwrap(parseMoves(played))[0],
    better: unwrap(parseMoves(better)),
  };
  practiseTurningPoint(services, point, { label: 'learn.allLessons', onward: services.navigation.back });
}
