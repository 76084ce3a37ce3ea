import type { ComponentType } from 'preact';
import type { Analysis } from '../coach/judge';
import type { Theme } from '../coach/themes';
import type { GameTarget, Move, Position } from '../engine';
import type { Session } from '../session/session';
import type { HomeNews } from './home-news';

type Opening = void | Promise<void>;

/** The names that `?page=` takes. */
export const PAGES = [
  'calendar',
  'daily',
  'games',
  'lessons',
  'new',
  'progress',
  'puzzles',
  'rules',
  'settings',
  'stats',
  'training',
  'trophies',
  'tutorial',
] as const;
export type Page = (typeof PAGES)[number];

/** How far a lesson has come. */
export interface LessonRun {
  readonly exercise: number;
  readonly slips: number;
  /** The exercises that are solved, from 0. */
  readonly solved?: readonly number[];
}

/** The ways to play puzzles. A run has `solved` behind it, and began at `since`. */
export type PuzzleMode =
  | { readonly name: 'ladder'; readonly afterDrill?: boolean }
  | { readonly name: 'theme'; readonly theme: Theme }
  | { readonly name: 'daily'; readonly day: string }
  | { readonly name: 'run'; readonly solved: number; readonly since: number }
  | { readonly name: 'drills' };

/** One try of a game of the player's, and when it was played. */
export interface PlayedGame {
  readonly id: string;
  readonly at: number;
  readonly start: Position;
  readonly moves: readonly Move[];
  /** Whether the solution, or whoever sent a link, played some of the moves. */
  readonly shown?: boolean;
  readonly headStart?: boolean;
  /** How many came with the link, if that is known. */
  readonly lead?: number;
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
  puzzle(id: string, mode?: PuzzleMode): Opening;
  puzzlesOf(theme: Theme): Opening;
  dailyPuzzle(): Opening;
  /** The game's worst blunder will come back as a drill. */
  keepBlunder(game: PlayedGame, analysis: Analysis): Opening;
  reviewSaved(slot: string): Opening;
  reviewResult(id: string): Opening;
  /** `query` is that of a link. */
  reviewLink(query: string): Opening;
  /** Has the game analysed, unless the signal aborts first. */
  accuracy(session: Session, signal: AbortSignal, onAnswer: (accuracy: number) => void): Opening;
  /** For a game that is lost as it stands, before an undo or a new deal hides why. */
  lookForMistake(session: Session): Opening;
  /** Has any line analysed in the background. Nothing is heard once the signal aborts. */
  analysis(
    start: Position,
    moves: readonly Move[],
    signal: AbortSignal,
    onAnswer: (analysis?: Analysis) => void,
  ): Opening;
  /** Opens the game of a link whose `text` may name its day, or a result to beat. */
  invitation(target: GameTarget, text: string): Opening;
  /** Hands over what the win screen says of the day, the trophies and the result to beat. */
  rewards(onReady: (View: ComponentType<{ session: Session }>) => void): Opening;
  shareResult(id: string): Opening;
  share(session: Session): Opening;
  shareReview(query: string): Opening;
  sharePuzzle(id: string): Opening;
  /** Tells the home what is known of the player, again whenever that changes, until the signal aborts. */
  homeNews(today: string, signal: AbortSignal, onNews: (news: HomeNews) => void): Opening;
  install(): Opening;
  shortcuts(): Opening;
}

export type RouteName = keyof Routes;

/** A route with its arguments. */
export type Address = { [Name in RouteName]: [Name, ...Parameters<Routes[Name]>] }[RouteName];
