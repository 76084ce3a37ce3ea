import { type Signal, signal } from '@preact/signals';
import { Game, type GameChange, isFreshDeal, type Move, type Position } from '../../engine';
import type { Text } from '../../locales';
import type { GameInfo, SavedGame } from '../../storage';
import { rememberSlot } from '../address';
import { store } from '../store';

export type Origin = Partial<GameInfo>;

/** `randomUUID` is missing from pages that are not served securely. */
export const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** A game in which each undo takes back one move. */
export function gameOfMoves(start: Position, moves: readonly Move[]): Game {
  const turns = moves.map((move) => [move]);
  return new Game(start, turns);
}

/** Whether the player took the game up in its middle, from a link. */
export const hasHeadStart = ({ start }: Game, { lead }: GameInfo): boolean =>
  Boolean(lead) || !isFreshDeal(start);

/** One of the player's games: its clock, and what is saved of it after every change. */
export class Session {
  readonly game: Game;
  readonly info: Signal<GameInfo>;
  /** What its win did for the statistics. */
  readonly feat = signal<Text | undefined>();
  private runningSince?: number;

  constructor(private saved: SavedGame) {
    this.game = saved.game;
    this.info = signal(saved.info);
  }

  static create(game: Game, origin: Origin): Session {
    const slot = randomWord().toString(36) + randomWord().toString(36);
    const info = { id: slot, elapsedMs: 0, started: false, helped: false, counted: false, ...origin };
    return new Session(store.games.save({ slot, revision: 0, updatedAt: 0, info, game }));
  }

  get slot(): string {
    return this.saved.slot;
  }

  get elapsedMs(): number {
    const running = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return Math.round(this.info.peek().elapsedMs + running);
  }

  runClock(running: boolean): void {
    if (running === (this.runningSince !== undefined)) return;
    if (running) this.runningSince = performance.now();
    else {
      const { elapsedMs } = this;
      this.runningSince = undefined;
      this.note({ elapsedMs });
    }
  }

  follow(change: GameChange): void {
    if (change.type === 'played' && !this.info.peek().started) this.note({ started: true });
    else if (change.type !== 'refused') this.save();
  }

  note(changes: Partial<GameInfo>): void {
    this.info.value = { ...this.info.peek(), ...changes };
    this.save();
  }

  save(): void {
    this.saved = store.games.save({
      ...this.saved,
      info: { ...this.info.peek(), elapsedMs: this.elapsedMs },
    });
    rememberSlot(this.slot);
  }
}
