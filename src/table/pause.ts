import type { ReadonlySignal } from '@preact/signals';
import type { Game, Move } from '../engine';
import { nextStep } from './describe-move';

const STEP_MS = 750;

/** Calls back when it is time for the next step of a line that plays by itself, unless the signal aborts first. */
export type Pause = (then: () => void, signal: AbortSignal) => void;

export const pauseAt =
  (pace: ReadonlySignal<number>): Pause =>
  (then, signal) => {
    const timer = setTimeout(then, STEP_MS * (pace.peek() || 1));
    signal.addEventListener('abort', () => clearTimeout(timer));
  };

/** Plays legal moves step by step. */
export function playSlowly(game: Game, moves: readonly Move[], pause: Pause, signal: AbortSignal): void {
  if (moves.length === 0) return;
  pause(() => {
    const step = nextStep(moves);
    game.playTurn(step);
    playSlowly(game, moves.slice(step.length), pause, signal);
  }, signal);
}
