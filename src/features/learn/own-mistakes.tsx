import { findLesson, mistakeExercise } from '../../coach/lessons';
import { parseMoves, parsePosition, unwrap } from '../../engine';
import type { LaterServices, Services } from '../../shell/services';
import { localDay, type PastMistake } from '../../storage/results';
import { Button } from '../../ui/Button';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { Practice } from './practice';
import { practiceActivity } from './PracticeChrome';

/** Puts the player just before the move that lost a game, to find a better one. */
export function practiseMistake(services: Services, mistake: PastMistake): void {
  const { games, navigation } = services;
  const { id, index, draw } = mistake;
  // Storage has checked the notation.
  const exercise = mistakeExercise({
    position: unwrap(parsePosition(mistake.position, draw)),
    played: unwrap(parseMoves(mistake.played))[0],
    better: unwrap(parseMoves(mistake.better)),
    lesson: findLesson(mistake.lesson)?.id,
  });
  const practice = new Practice(services, exercise, () => games.scorekeeper.noteSolved(id));
  const visitor = practiceActivity(services, practice, {
    Heading: () => (
      <Heading title={t('learn.findBetter')} subtitle={t('learn.atMove', { number: index })} small />
    ),
    solvedLabel: () => t('learn.solved'),
    Onward: () => (
      <Button look="primary" action="next" onClick={navigation.back}>
        {t('learn.allLessons')}
      </Button>
    ),
    skip: navigation.back,
  });
  // The exercise gives away which move wins.
  games.scorekeeper.noteHelp(id);
  navigation.open({ name: 'mistake', visitor });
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
