import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Card, Game, Move, Refusal } from '../engine';
import type { Marks } from '../view/marks';

export type Shortcut = 'undo' | 'redo' | 'hint' | 'new' | 'dismiss';

/** What is on the table: a game, a lesson or a review. The table knows nothing else about it. */
export interface Activity {
  readonly game: Game;
  readonly marks: ReadonlySignal<Marks | undefined>;
  /** The player's own move, which may be illegal. */
  play(move: Move): void;
  /** The player asked for these safe cards to go home. */
  sendHome(moves: readonly Move[]): void;
  /** The toast has said why; a lesson may say more. */
  refused?(reason: Refusal | 'noPlace', card?: Card): void;
  readonly shortcuts: Partial<Record<Shortcut, () => void>>;
  readonly Heading: ComponentType;
  /** Under the columns. */
  readonly Dock: ComponentType;
  readonly Toolbar: ComponentType;
  /** Buttons of second rank. */
  readonly Tools?: ComponentType;
}

const versions = new WeakMap<Game, Signal<number>>();

/** Gives the game back, and makes the component or computed value that asks follow its changes. */
export function watched(game: Game): Game {
  let version = versions.get(game);
  if (!version) {
    const created = (version = signal(0));
    versions.set(game, created);
    game.subscribe((change) => change.type !== 'refused' && created.value++);
  }
  void version.value;
  return game;
}
