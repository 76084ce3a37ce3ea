import type { JSX } from 'preact';
import { findLesson, type Lesson, LESSONS, starsFor } from '../../coach/lessons';
import { excerpt } from '../../engine';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { Stars } from '../../ui/learn/Stars';
import { Heading } from '../../ui/table/Heading';
import { t } from '../../ui/text';
import { forgetLink } from '../address';
import { sounds } from '../audio';
import { opens } from '../later';
import { endSideTrip, startSideTrip } from '../navigation';
import { showFault } from '../notices';
import { untilFirstMove } from '../play/speech';
import { startDeal } from '../play/start';
import { changeSettings, store } from '../store';
import { Practice } from './practice';
import { practiceActivity } from './PracticeChrome';

/** How the exercises before this one went. */
interface Run {
  readonly slips: number;
  readonly skipped: boolean;
}

function leave(): void {
  forgetLink();
  endSideTrip();
}

const Welcome = (): JSX.Element => <Bubble kind="notice">{t('learn.welcome')}</Bubble>;

export function startFirstGame(): void {
  changeSettings({ coach: true });
  void startDeal({ level: 'easy', draw: 1 }).then((dealt) => dealt && (untilFirstMove.value = Welcome));
}

function saveStars({ id }: Lesson, earned: number): void {
  store.learning.update((now) => ({
    ...now,
    stars: { ...now.stars, [id]: Math.max(earned, now.stars[id] ?? 0) },
  }));
}

/** The rules end with a real game, and the last lesson with the map. */
function afterLesson(lesson: Lesson): { label: string; go: () => void } {
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  if (!next) return { label: t('learn.allLessons'), go: opens('lessons') };
  if (lesson.chapter === LESSONS[0].chapter && next.chapter !== lesson.chapter) {
    return { label: t('learn.firstGame'), go: startFirstGame };
  }
  return { label: t('learn.nextLesson'), go: () => openLesson(next.id) };
}

function startExercise(lesson: Lesson, index: number, before: Run): void {
  const isLast = index === lesson.exercises.length - 1;
  const earnsStars = isLast && !before.skipped;
  const stars = (): number => starsFor(before.slips + practice.slips);
  const practice: Practice = new Practice(lesson.exercises[index], () => {
    if (earnsStars) saveStars(lesson, stars());
    if (earnsStars) sounds?.play('win');
  });

  function goOn(): void {
    const skipped = before.skipped || practice.feedback.value.state !== 'solved';
    if (isLast) afterLesson(lesson).go();
    else startExercise(lesson, index + 1, { slips: before.slips + practice.slips, skipped });
  }

  const subtitle = { lesson: LESSONS.indexOf(lesson) + 1, number: index + 1, total: lesson.exercises.length };
  const activity = practiceActivity(practice, {
    Heading: (): JSX.Element => (
      <Heading title={t(lesson.title.key)} subtitle={t('learn.progress', subtitle)} small />
    ),
    solvedLabel: () => (earnsStars ? <Stars count={stars()} /> : t('learn.solved')),
    Onward: () => (
      <Button look="primary" action="next" onClick={goOn}>
        {isLast ? afterLesson(lesson).label : t('learn.next')}
      </Button>
    ),
    skip: goOn,
  });
  startSideTrip(activity, leave);
}

function begin(id: string): boolean {
  const lesson = findLesson(id);
  if (lesson) startExercise(lesson, 0, { slips: 0, skipped: false });
  return lesson !== undefined;
}

export function openLesson(id: string): void {
  forgetLink();
  begin(id);
}

export function openLinkedLesson(id: string): void {
  if (begin(id.toLowerCase())) return;
  forgetLink();
  showFault({ key: 'game.fault.link' }, { key: 'learn.unknown', values: { text: excerpt(id) } });
}
