import { clamp, type Play } from '../../engine';

const LONGEST_GAP_MS = 190;
const SHORTEST_GAP_MS = 55;
const WHOLE_TURN_MS = 2200;

/** Shows the moves of one turn one after the other. The game itself has already made them all. */
export class Playback {
  private waiting: Play[] = [];
  private gap = 0;
  private wait = 0;

  constructor(private readonly showPlay: (play: Play) => void) {}

  get running(): boolean {
    return this.waiting.length > 0;
  }

  start(plays: readonly Play[], pace: number): void {
    const isDraw = (play: Play | undefined): boolean => play?.move.type === 'draw';
    // Of several draws in a row only the last is shown: the cards go over together.
    const worthShowing = plays.filter((play, index) => !isDraw(play) || !isDraw(plays.at(index + 1)));
    this.waiting = pace > 0 ? worthShowing : plays.slice(-1);
    this.gap = pace * clamp(WHOLE_TURN_MS / this.waiting.length, SHORTEST_GAP_MS, LONGEST_GAP_MS);
    this.wait = 0;
    this.advance(0);
  }

  advance(elapsedMs: number): void {
    this.wait -= elapsedMs;
    while (this.wait <= 0) {
      const play = this.waiting.shift();
      if (!play) return;
      this.wait += this.gap;
      this.showPlay(play);
    }
  }

  stop(): void {
    this.waiting = [];
  }
}
