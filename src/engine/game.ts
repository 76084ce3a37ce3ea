import { safeMoves } from './autoplay';
import type { Card } from './cards';
import type { Move } from './move';
import { clamp } from './numbers';
import { isFoundation, type Position } from './position';
import { play, type Play, playLegal, type Refusal } from './rules';
import { type Status, statusOf } from './status';

/** What one undo takes back: a move, with the automatic ones that followed it. */
export type Turn = readonly Move[];

export type GameChange =
  | { readonly type: 'played' | 'redone'; readonly plays: readonly Play[] }
  | { readonly type: 'undone' | 'jumped' }
  | { readonly type: 'refused'; readonly move: Move; readonly refusal: Refusal };

function playAll(start: Position, moves: Turn): Play[] {
  const plays: Play[] = [];
  for (const move of moves) plays.push(playLegal(plays.at(-1)?.position ?? start, move));
  return plays;
}

/** A start position and a list of turns, with a cursor for undo and redo. */
export class Game {
  private history: (readonly Play[])[] = [];
  private played: number;
  private known?: { position: Position; status: Status };
  private readonly listeners = new Set<(change: GameChange) => void>();

  /** `turns` must be legal; those past `cursor` can be redone. */
  constructor(
    readonly start: Position,
    turns: readonly Turn[] = [],
    cursor: number = turns.length,
  ) {
    for (const turn of turns) {
      if (turn.length > 0) this.history.push(playAll(this.positionAt(this.history.length), turn));
    }
    this.played = this.withinHistory(cursor);
  }

  /** How many turns stand played. */
  get cursor(): number {
    return this.played;
  }

  /** Every turn, the undone ones included. */
  get turns(): Turn[] {
    return this.history.map((plays) => plays.map(({ move }) => move));
  }

  /** The moves that lead to the position, each with its events. */
  get plays(): Play[] {
    return this.history.slice(0, this.played).flat();
  }

  get moves(): Move[] {
    return this.plays.map(({ move }) => move);
  }

  get position(): Position {
    return this.positionAt(this.played);
  }

  get status(): Status {
    const { position } = this;
    if (this.known?.position !== position) this.known = { position, status: statusOf(position) };
    return this.known.status;
  }

  get canUndo(): boolean {
    return this.played > 0;
  }

  get canRedo(): boolean {
    return this.played < this.history.length;
  }

  positionAt(cursor: number): Position {
    return this.history[cursor - 1]?.at(-1)?.position ?? this.start;
  }

  subscribe(listener: (change: GameChange) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Plays a move, or says why not. With `autoPlay`, the safe cards follow it home in the same turn. */
  play(move: Move, { autoPlay = false }: { autoPlay?: boolean } = {}): Refusal | undefined {
    const outcome = play(this.position, move);
    if (!outcome.ok) {
      this.emit({ type: 'refused', move, refusal: outcome.refusal });
      return outcome.refusal;
    }
    const followers = autoPlay ? safeMoves(outcome.position, takenDown([...this.plays, outcome])) : [];
    this.playTurn([move, ...followers]);
    return undefined;
  }

  /** Plays legal moves as one turn. */
  playTurn(moves: Turn): void {
    if (moves.length === 0) return;
    this.history.splice(this.played, Infinity, playAll(this.position, moves));
    this.advance('played');
  }

  undo(): void {
    if (!this.canUndo) return;
    this.played--;
    this.emit({ type: 'undone' });
  }

  redo(): void {
    if (this.canRedo) this.advance('redone');
  }

  /** Goes to any point of the history and loses none of it. `jumpTo(0)` restarts. */
  jumpTo(cursor: number): void {
    this.played = this.withinHistory(cursor);
    this.emit({ type: 'jumped' });
  }

  /** Takes other legal turns for its whole history. */
  replaceHistory(turns: readonly Turn[], cursor: number): void {
    this.history = new Game(this.start, turns).history;
    this.jumpTo(cursor);
  }

  private withinHistory(cursor: number): number {
    return clamp(cursor, 0, this.history.length);
  }

  /** Steps over the next turn. A block is told here, so a turn that came from a saved game tells it too. */
  private advance(type: 'played' | 'redone'): void {
    const { status } = this;
    const plays = [...this.history[this.played++]];
    if (status !== 'blocked' && this.status === 'blocked') {
      const last = plays[plays.length - 1];
      plays[plays.length - 1] = { ...last, events: [...last.events, { type: 'blocked' }] };
    }
    this.emit({ type, plays });
  }

  private emit(change: GameChange): void {
    for (const listener of [...this.listeners]) listener(change);
  }
}

/** The cards that the player took down from a foundation: only the player sends them back. */
function takenDown(plays: readonly Play[]): Set<Card> {
  const events = plays.flatMap((played) => played.events);
  return new Set(
    events.flatMap((event) => (event.type === 'moved' && isFoundation(event.from) ? event.cards : [])),
  );
}
