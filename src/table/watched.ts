import { type Signal, signal } from '@preact/signals';
import type { Game } from '../engine';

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
