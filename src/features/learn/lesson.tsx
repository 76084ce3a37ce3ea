import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { findLesson, type Lesson, LESSONS, starsFor } from '../../coach/lessons';
import { excerpt } from '../../engine';
import { deal } from '../../shell/deal';
import type { LessonRun } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { Stars } from '../../ui/learn/Stars';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { Practice } from './practice';
import { practiceActivity } from './PracticeChrome';

const FIRST_EXERCISE: LessonRun = { exercise: 0, slips: 0, skipped: false };

const Welcome = (): JSX.Element => <Bubble kind="notice">{t('learn.welcome')}</Bubble>;

export async function startFirstGame(services: Services): Promise<void> {
  services.changeSettings({ coach: true });
  await deal(services, { level: 'easy', draw: 1 }, (opening) => services.games.start(opening));
  services.commentary.show({ View: Welcome });
}

function saveStars({ store }: Services, { id }: Lesson, earned: number): void {
  store.learning.update((now) => ({
    ...now,
    stars: { ...now.stars, [id]: Math.max(earned, now.stars[id] ?? 0) },
  }));
}

/** The rules end with a real game, and the last lesson with the map. */
function afterLesson(services: Services, lesson: Lesson): { label: string; go: () => void } {
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  if (!next) return { label: t('learn.allLessons'), go: () => services.router.go('lessons') };
  if (lesson.chapter === LESSONS[0].chapter && next.chapter !== lesson.chapter) {
    return { label: t('learn.firstGame'), go: () => void startFirstGame(services) };
  }
  return { label: t('learn.nextLesson'), go: () => openLesson(services, next.id) };
}

function startExercise(services: Services, lesson: Lesson, run: LessonRun): void {
  const isLast = run.exercise === lesson.exercises.length - 1;
  const earnsStars = isLast && !run.skipped;
  const stars = (): number => starsFor(run.slips + practice.slips);
  const practice: Practice = new Practice(services, lesson.exercises[run.exercise], () => {
    if (earnsStars) saveStars(services, lesson, stars());
    if (earnsStars) services.audio.play('win');
  });

  function goOn(): void {
    const skipped = run.skipped || practice.feedback.value.state !== 'solved';
    if (isLast) afterLesson(services, lesson).go();
    else
      startExercise(services, lesson, {
        exercise: run.exercise + 1,
        slips: run.slips + practice.slips,
        skipped,
      });
  }

  const subtitle = {
    lesson: LESSONS.indexOf(lesson) + 1,
    number: run.exercise + 1,
    total: lesson.exercises.length,
  };
  const visitor = practiceActivity(services, practice, {
    Heading: (): JSX.Element => (
      <Heading title={t(lesson.title.key)} subtitle={t('learn.progress', subtitle)} small />
    ),
    solvedLabel: () => (earnsStars ? <Stars count={stars()} /> : t('learn.solved')),
    Onward: () => (
      <Button look="primary" action="next" onClick={goOn}>
        {isLast ? afterLesson(services, lesson).label : t('learn.next')}
      </Button>
    ),
    skip: goOn,
  });
  services.navigation.open({ name: 'lesson', visitor, address: ['lesson', lesson.id, run] });
}

/** Says whether there is such a lesson. `run` may date from before an update that shortened it. */
export function openLesson(services: Services, id: string, run = FIRST_EXERCISE): boolean {
  const lesson = findLesson(id);
  if (lesson) startExercise(services, lesson, run.exercise < lesson.exercises.length ? run : FIRST_EXERCISE);
  return lesson !== undefined;
}

/** The link stays in the address bar for as long as its lesson is open. */
export function openLinkedLesson(services: Services, linked: string): void {
  const { navigation, notices, tab } = services;
  const id = linked.toLowerCase();
  if (!openLesson(services, id)) {
    notices.showFault(
      { key: 'game.fault.link' },
      { key: 'learn.unknown', values: { text: excerpt(linked) } },
    );
    return tab.forgetLink();
  }
  const stop = effect(() => {
    if (navigation.layers.value.some(({ address }) => address?.[0] === 'lesson' && address[1] === id)) return;
    stop();
    tab.forgetLink();
  });
}
