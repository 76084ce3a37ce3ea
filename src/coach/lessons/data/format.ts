export type Chapter = 'rules' | 'tips' | 'habits';

/** What is drawn on the table: an arrow and a spotlight, a spotlight alone, or nothing. */
export type Help = 'arrow' | 'spotlight' | 'none';

/** An exercise as it is written, in the game's notation. Draw 1. */
export interface ExerciseData<Key = string> {
  readonly position: string;
  /** In a strategy lesson, the last of them is the first to turn up a card. */
  readonly right: string;
  /** The cards that the texts name, by placeholder. */
  readonly cards?: Readonly<Record<string, string>>;
  /** What to say before each right move. The last text stays for the moves that are left. */
  readonly prompts: readonly Key[];
  readonly success: Key;
  /** Cards and piles, such as `7S t3 stock`. */
  readonly spotlight: string;
  /** By default, help fades from one exercise to the next. */
  readonly help?: Help;
  /** An illegal move that the prompt invites the player to try. */
  readonly refused?: { readonly move: string; readonly why: Key };
  /** Moves that lose the game, and the cards that show why once it is blocked. */
  readonly trap?: { readonly moves: string; readonly stuck: string; readonly why: Key };
}

export interface LessonData<Id = string, Key = string> {
  /** Links and saved progress carry it, so it never changes. */
  readonly id: Id;
  readonly chapter: Chapter;
  readonly title: Key;
  readonly summary: Key;
  readonly exercises: readonly ExerciseData<Key>[];
}
