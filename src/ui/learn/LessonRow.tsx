import type { JSX } from 'preact';
import type { Lesson } from '../../coach/lessons';
import { t } from '../text';
import { Stars } from './Stars';

interface LessonRowProps {
  readonly lesson: Lesson;
  readonly number: number;
  readonly stars: number;
  readonly onOpen: () => void;
}

export function LessonRow({ lesson, number, stars, onOpen }: LessonRowProps): JSX.Element {
  return (
    <button type="button" class="button row lesson-row" data-lesson={lesson.id} onClick={onOpen}>
      <span class={stars > 0 ? 'number done' : 'number'}>{number}</span>
      <span class="label">
        {t(lesson.title.key)} <small>{t(lesson.summary.key)}</small>
      </span>
      <Stars count={stars} />
    </button>
  );
}
