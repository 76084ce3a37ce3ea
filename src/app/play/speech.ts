import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Marks } from '../../view/marks';

/** What a hint, the solution or the coach is saying about the position. Any change of the game ends it. */
export interface Speech {
  readonly View: ComponentType;
  readonly marks?: Marks;
  /** Called when a move has ended it, for a chance to go on. */
  readonly afterMove?: () => void;
}

export const speech = signal<Speech | undefined>();

/** Shown when nothing is being said, for as long as the game is untouched. */
export const untilFirstMove = signal<ComponentType | undefined>();

let topic = new AbortController();

/** Ends what is being said, with the searches and timers behind it. */
export function hush(): void {
  topic.abort();
  topic = new AbortController();
  speech.value = undefined;
}

/** Aborts at the next `hush`, so that a stale answer is never shown. */
export const whileRelevant = (): AbortSignal => topic.signal;
