import type { Card, Message, Move, PileId, Position, Refusal } from '../../engine';
import type { LESSON_DATA } from './data';
import type { Chapter, Help } from './data/format';

export type { Chapter, Help };

type KeysIn<Data> = Data extends string
  ? Extract<Data, `lessons.${string}`>
  : Data extends readonly (infer Item)[]
    ? KeysIn<Item>
    : { [Field in keyof Data]: KeysIn<Data[Field]> }[keyof Data];

export type LessonId = (typeof LESSON_DATA)[number]['id'];

/** Why a card did not move: a rule, or a tap on a card that has nowhere to go. */
export type RefusalReason = Refusal | 'noPlace';

/** Read from the data, so that the compiler finds a key that has no text. */
export type LessonKey =
  | KeysIn<typeof LESSON_DATA>
  | `lessons.chapters.${Chapter}`
  | `lessons.runner.${'offPoint' | 'drawnPast' | 'alsoWorks' | 'keepGoing' | 'watch' | 'lost' | 'stuck'}`
  | `lessons.mistake.${'prompt' | 'success' | 'again'}`
  | `refusal.${RefusalReason}`;

export type LessonText = Message<LessonKey>;

export interface Spotlight {
  readonly piles: readonly PileId[];
  readonly cards: readonly Card[];
}

interface Trap {
  readonly moves: readonly Move[];
  /** By default, the cards left on face-down ones. */
  readonly stuck?: readonly Card[];
  readonly why: LessonText;
}

export interface Exercise {
  readonly position: Position;
  /**
   * What solves it, besides the right moves in their order: the same moves in any order or to other columns,
   * turning up any card, or any progress. The last two must leave the game winnable.
   */
  readonly goal: 'moves' | 'reveal' | 'progress';
  readonly right: readonly Move[];
  readonly prompts: readonly LessonText[];
  /** Replaces the prompt when the player asks for help. */
  readonly reminder?: LessonText;
  readonly success: LessonText;
  readonly spotlight: Spotlight;
  readonly help: Help;
  readonly refused?: { readonly move: Move; readonly why: LessonText };
  readonly trap?: Trap;
}

export interface Lesson {
  readonly id: LessonId;
  readonly chapter: Chapter;
  readonly title: LessonText;
  readonly summary: LessonText;
  readonly exercises: readonly Exercise[];
}

interface Shown {
  readonly message: LessonText;
  /** May be empty. Its cards are face up. */
  readonly spotlight: Spotlight;
  /** The move to point at; a draw points at the stock. */
  readonly arrow?: Move;
}

export type Feedback =
  | (Shown & { readonly state: 'going' | 'solved' })
  /** Take the last move back; the spotlight and the arrow are for the position before it. A `slip` costs stars. */
  | (Shown & { readonly state: 'offPoint'; readonly slip: boolean })
  /** Say `intro` while playing `cost` (may be empty), then show the rest, and start again. Always a slip. */
  | (Shown & { readonly state: 'trapped'; readonly intro: LessonText; readonly cost: readonly Move[] });

/** Answers false only for a position that is proven lost. */
export type IsWinnable = (position: Position) => Promise<boolean>;
