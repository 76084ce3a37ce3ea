import type { Move, Position } from '../engine';
import type { Session } from '../session/session';

type Opening = void | Promise<void>;

/** The names that `?page=` takes. */
export const PAGES = [
  'calendar',
  'daily',
  'games',
  'lessons',
  'new',
  'rules',
  'settings',
  'stats',
  'tutorial',
] as const;
export type Page = (typeof PAGES)[number];

/** How far a lesson has come. */
export interface LessonRun {
  readonly exercise: number;
  readonly slips: number;
  readonly skipped: boolean;
}

/** The position before the move that lost a game. */
export interface TurningPoint {
  /** Of the game that it comes from. */
  readonly id: string;
  readonly index: number;
  readonly position: Position;
  readonly played: Move;
  readonly better: readonly Move[];
  readonly lesson?: string;
}

/** All that one feature can ask of another. */
export interface Routes extends Record<Page, () => Opening> {
  /** Gives up the game on the table for a new deal. */
  newGame(): Opening;
  hint(session: Session): Opening;
  solution(session: Session): Opening;
  rewind(session: Session): Opening;
  /** The player has played `move` from `before`. */
  remark(session: Session, before: Position, move: Move): Opening;
  lesson(id: string, run?: LessonRun): Opening;
  linkedLesson(id: string): Opening;
  /** `playOn` is given the moves that solved the exercise. */
  turningPoint(point: TurningPoint, playOn: (moves: readonly Move[]) => void): Opening;
  reviewSaved(slot: string): Opening;
  reviewResult(id: string): Opening;
  /** For a game that is lost as it stands, before an undo or a new deal hides why. */
  lookForMistake(session: Session): Opening;
  share(session: Session): Opening;
  install(): Opening;
  shortcuts(): Opening;
}

export type RouteName = keyof Routes;

/** A route with its arguments. */
export type Address = { [Name in RouteName]: [Name, ...Parameters<Routes[Name]>] }[RouteName];
