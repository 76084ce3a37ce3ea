import { type Move, type Position, targetPile } from '../../engine';
import { cardMovesOf } from '../patterns';
import { findLesson } from './list';
import type { Exercise, LessonId } from './types';

export interface Mistake {
  /** Winnable, in either draw mode. */
  readonly position: Position;
  /** The move that lost the game. */
  readonly played: Move;
  /** A move, or a line, that keeps it winnable. */
  readonly better: Move | readonly Move[];
  readonly lesson?: LessonId;
}

/** A player's own mistake, to be tried again. */
export function mistakeExercise({ position, played, better, lesson }: Mistake): Exercise {
  const right = [better].flat();
  const first = cardMovesOf(right).at(0);
  return {
    position,
    goal: 'progress',
    right,
    prompts: [{ key: 'lessons.mistake.prompt' }],
    reminder: lesson && findLesson(lesson)?.summary,
    success: { key: 'lessons.mistake.success' },
    spotlight: {
      piles: right[0].type === 'draw' ? ['stock'] : [targetPile(right[0])],
      cards: first ? [first.card] : [],
    },
    help: 'none',
    trap: { moves: [played], why: { key: 'lessons.mistake.again' } },
  };
}
