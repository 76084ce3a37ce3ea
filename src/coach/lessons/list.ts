import type { DrawCount, Move, Position } from '../../engine';
import { LESSON_DATA } from './data';
import { readLesson } from './read';
import type { Chapter, Lesson, LessonText } from './types';

/** In teaching order. */
export const LESSONS: readonly Lesson[] = LESSON_DATA.map(readLesson);

export const CHAPTERS: readonly { readonly id: Chapter; readonly title: LessonText }[] = [
  ...new Set(LESSONS.map(({ chapter }) => chapter)),
].map((id) => ({ id, title: { key: `lessons.chapters.${id}` } }));

export const findLesson = (id: string): Lesson | undefined => LESSONS.find((lesson) => lesson.id === id);

interface ExerciseRow {
  readonly lesson: string;
  readonly position: Position;
  readonly right: Move[];
  readonly tempting: Move[];
}

/** What `reussite lessons` prints. Each list of moves is a sequence, played from the position. */
export const exerciseRows = (draw: DrawCount = 1): ExerciseRow[] =>
  LESSONS.flatMap(({ id, exercises }) =>
    exercises.map(({ position, right, trap }) => ({
      lesson: id,
      position,
      right: [...right],
      tempting: [...(trap?.moves ?? [])],
    })),
  ).filter(({ position }) => position.draw === draw);
