import { batch, computed, signal } from '@preact/signals';
import type { Analysis, Comparison, Moment } from '../../coach/judge';
import { storyOf } from '../../coach/judge/story';
import type { Hindsight } from '../../coach/hindsight';
import {
  after,
  clamp,
  type DealKind,
  Game,
  hasFreePasses,
  type Move,
  type Position,
  sameMove,
} from '../../engine';
import type { Ask } from '../../platform/worker/client';
import { type Authors, givenMoves } from '../../player/decisions';
import { type Pause, playLine } from '../../table/line';
import { momentsOf } from './moments';

export interface Odds {
  readonly before: number;
  readonly expected: number;
  readonly after: number;
}

export type View =
  /** `line` is the game as it was played. */
  | { readonly name: 'summary' | 'line' }
  /** The player has left that line. */
  | { readonly name: 'variation'; readonly odds?: Odds }
  /** The table stands just before the moment. A question keeps the better line back. */
  | { readonly name: 'question' | 'answer'; readonly moment: Moment; readonly back?: number }
  /** The moment's consequence, or its better line, plays by itself. */
  | { readonly name: 'sequel' | 'solution'; readonly moment: Moment }
  /** A second try that has settled nothing yet. */
  | { readonly name: 'retry'; readonly moment: Moment }
  | { readonly name: 'solved' | 'failed'; readonly moment: Moment; readonly comparison: Comparison };

interface Needs {
  readonly ask: Ask;
  readonly pause: Pause;
  readonly level: DealKind;
  /** The player has not given the game up where these moves stop. */
  readonly goesOn?: boolean;
  readonly authors?: Authors;
  /** It came by a link, and may be anyone's. */
  readonly isShared?: boolean;
}

/** The state of a review: a game to go through, leave and come back to. One move is one turn. */
export class AnalysisBoard {
  readonly game: Game;
  readonly view = signal<View>({ name: 'summary' });
  /** As far as it has got. */
  readonly analysis = signal<Analysis | undefined>(undefined);
  readonly state = signal<'working' | 'done' | 'failed'>('working');
  /** What the solver found. */
  readonly hindsight = signal<Hindsight | undefined>(undefined);
  /** A move that the player was given is not to their credit. */
  readonly moments = computed(() =>
    (this.analysis.value ? momentsOf(this.analysis.value) : []).filter(
      ({ kind, move }) => kind !== 'good' || !this.given.includes(move),
    ),
  );
  /** The game in a few words, once it has all been read. */
  readonly story = computed(() => {
    const analysis = this.state.value === 'done' && this.analysis.value;
    return analysis ? storyOf(this.start, this.moves, analysis, this.needs.goesOn, this.given) : undefined;
  });
  /** The last move after which it could be won, if it then no longer could. */
  readonly lastChance = computed(() => {
    const { winnableUntil = -1 } = this.hindsight.value ?? {};
    return winnableUntil >= 0 && winnableUntil < this.moves.length ? winnableUntil : undefined;
  });
  /** Where the table stands in the game, or where it left it. */
  readonly cursor = signal(0);
  /** Ends the search or the playing that belongs to the view. */
  private viewing = new AbortController();
  private readonly given: readonly number[];

  constructor(
    readonly start: Position,
    readonly moves: readonly Move[],
    readonly needs: Needs,
  ) {
    this.game = new Game(start, this.turns, 0);
    this.given = givenMoves(needs.authors ?? {}, start, moves);
  }

  /** The judge only knows games with free passes. */
  get isGraded(): boolean {
    return hasFreePasses(this.start);
  }

  /** None until the analysis is done, or if the player had nothing to decide. */
  get accuracy(): number | undefined {
    const analysis = this.state.value === 'done' ? this.analysis.value : undefined;
    if (!analysis?.decisions.length) return undefined;
    return this.needs.goesOn ? analysis.accuracySoFar : analysis.accuracy;
  }

  /** The moves made since the table left the game. */
  get detour(): Move[] {
    return this.game.moves.slice(this.cursor.peek());
  }

  readonly summarise = (): void => this.goTo(0, { name: 'summary' });

  readonly seek = (moves: number): void => this.goTo(clamp(moves, 0, this.moves.length), { name: 'line' });

  readonly ask = (moment: Moment): void =>
    this.goTo(moment.move - 1, { name: moment.kind === 'good' ? 'answer' : 'question', moment });

  /** `back` counts the steps gone back from the prize of a long plan. */
  readonly answer = (moment: Moment, back?: number): void =>
    this.goTo(moment.move - 1, { name: 'answer', moment, back });

  /** The one after the table's, and round again from the first. With none, the last chance. */
  readonly nextMoment = (): void => {
    const [view, moments] = [this.view.peek(), this.moments.peek()];
    const from = this.cursor.peek() + ('moment' in view ? 1 : -1);
    const next = moments.find(({ move }) => move > from) ?? moments.at(0);
    const lastChance = this.lastChance.peek();
    if (next) this.ask(next);
    else if (lastChance !== undefined) this.seek(lastChance);
  };

  /** To the next card moved, over any draws. It stops at a moment on the way. */
  readonly forward = (): void => {
    const cursor = this.cursor.peek();
    const next =
      this.moves.findIndex(({ type }, index) => index >= cursor && type === 'card') + 1 || this.moves.length;
    const view = this.view.peek();
    const moment = this.moments.peek().find(({ move }) => move > cursor && move <= next);
    if ('moment' in view) this.seek(view.moment.move);
    else if (moment) this.ask(moment);
    else this.seek(next);
  };

  readonly back = (): void => {
    const { detour } = this;
    if (detour.length > 1 && this.view.peek().name === 'variation') {
      this.game.undo();
      return this.weighVariation();
    }
    const earlier = this.moves.slice(0, Math.max(0, this.cursor.peek() - 1)).map(({ type }) => type);
    this.seek(detour.length > 0 ? this.cursor.peek() : earlier.lastIndexOf('card') + 1);
  };

  /** The player's own move, which may be illegal. */
  readonly play = (move: Move): void => {
    const view = this.view.peek();
    const isTrying = view.name === 'question' || view.name === 'retry';
    const next = this.moves.at(this.cursor.peek());
    const followsGame = !isTrying && this.detour.length === 0 && next !== undefined && sameMove(move, next);
    if (followsGame) return this.seek(this.cursor.peek() + 1);
    if (this.game.play(move)) return;
    if (isTrying) this.judgeRetry(view.moment);
    else this.weighVariation();
  };

  /** Plays a line of the moment, step by step. */
  show(name: 'sequel' | 'solution', moment: Moment): void {
    this.goTo(moment.move - 1, { name, moment });
    const { signal } = this.viewing;
    playLine(name === 'sequel' ? moment.consequence : moment.better, {
      play: (step) => this.game.playTurn(step),
      pause: this.needs.pause,
      signal,
    });
  }

  dispose(): void {
    this.viewing.abort();
  }

  private get turns(): Move[][] {
    return this.moves.map((move) => [move]);
  }

  private enter(view: View): AbortSignal {
    this.viewing.abort();
    this.viewing = new AbortController();
    this.view.value = view;
    return this.viewing.signal;
  }

  private goTo(cursor: number, view: View): void {
    const isOnLine = ['summary', 'line', 'question', 'answer'].includes(this.view.peek().name);
    batch(() => {
      this.enter(view);
      this.cursor.value = cursor;
      if (isOnLine) this.game.jumpTo(cursor);
      else this.game.replaceHistory(this.turns, cursor);
    });
  }

  private weighVariation(): void {
    const { moves } = this.game;
    const signal = this.enter({ name: 'variation' });
    if (!this.isGraded) return;
    void this.needs
      .ask('oddsAround', [after(this.start, moves.slice(0, -1)), moves[moves.length - 1], this.needs.level], {
        signal,
      })
      .then((odds) => odds && this.enter({ name: 'variation', odds }));
  }

  private judgeRetry(moment: Moment): void {
    const signal = this.enter({ name: 'retry', moment });
    const before = this.game.positionAt(this.cursor.peek());
    void this.needs
      .ask('reviewRetry', [before, this.detour, this.needs.level], { signal })
      .then((comparison) => {
        if (!comparison) return;
        const isGood = comparison.verdict !== 'worse';
        this.enter({ name: isGood ? 'solved' : 'failed', moment, comparison });
      });
  }
}
