import { computed, effect, signal } from '@preact/signals';
import type { Review } from '../../coach/review';
import type { Game, Move } from '../../engine';
import type { Text } from '../../locales';
import type { GameInfo } from '../../storage';
import type { GameResult } from '../../storage/results';
import type { Marks } from '../../view/marks';
import { watched } from '../activity';
import { describeBetter, withMove } from '../help/describe-move';
import { turnsWithin } from '../help/solution';
import { practiseTurningPoint } from '../learn/own-mistakes';
import { activity, endSideTrip, showOwnTable, startSideTrip } from '../navigation';
import { session } from '../play/current';
import { startGame } from '../play/start';
import { gameOfMoves, type Session } from '../play/session';
import { analyse, gameOf } from './analysis';
import { reviewActivity } from './ReviewChrome';

export type Reviewed = Pick<GameInfo, 'id' | 'deal' | 'level' | 'daily'>;
type TurningPoint = Extract<Review, { index: number }>;

/** A game being looked back on, one move a turn. */
export class Replay {
  readonly game: Game;
  readonly review = signal<Review | undefined>();
  readonly progress = signal(0);
  readonly showsBetter = signal(false);

  /** The move that lost the game. */
  readonly turningPoint = computed((): TurningPoint | undefined => {
    const review = this.review.value;
    return review && 'index' in review ? review : undefined;
  });

  /** The same, while the table stands just before it. */
  readonly here = computed(() => {
    const point = this.turningPoint.value;
    return point?.index === watched(this.game).cursor + 1 ? point : undefined;
  });

  readonly marks = computed((): Marks | undefined => {
    const point = this.here.value;
    return point && { move: this.showsBetter.value ? point.better[0] : point.played };
  });

  constructor(
    readonly info: Reviewed,
    played: Game,
    /** Back to where the review was asked for. */
    readonly close: () => void,
    /** The game itself, if it may still be on the player's table. */
    private readonly source?: Session,
  ) {
    this.game = gameOfMoves(played.start, played.moves);
  }

  words(): Text[] {
    const [review, point] = [this.review.value, this.turningPoint.value];
    if (!review) return [{ key: 'review.thinking' }];
    if (!point)
      return [{ key: `review.verdict.${review.verdict as Exclude<Review, TurningPoint>['verdict']}` }];
    const before = this.game.positionAt(point.index - 1);
    if (this.here.value && this.showsBetter.value)
      return describeBetter(before, point.better, point.verdict === 'mistake' ? point.reason : undefined);
    return [withMove(`review.verdict.${point.verdict}`, before, [point.played], { number: point.index })];
  }

  show(): void {
    startSideTrip(reviewActivity(this), this.close);
  }

  goToTurningPoint(): void {
    const point = this.turningPoint.value;
    if (point) this.game.jumpTo(point.index - 1);
  }

  /** At the turning point it is an exercise first. */
  replayFromHere(): void {
    const point = this.here.value;
    const { position, moves } = this.game;
    if (!point) return this.playOn(moves, []);
    const onward = (found: readonly Move[]): void => this.playOn(moves, found);
    const back = (): void => this.show();
    practiseTurningPoint({ ...point, id: this.info.id, position }, { label: 'review.playOn', onward, back });
  }

  /** A game that has been counted is played on for practice only. */
  private playOn(kept: readonly Move[], added: readonly Move[]): void {
    const live = this.source === session.peek() ? this.source : undefined;
    if (live) {
      live.game.jumpTo(turnsWithin(live.game, kept.length));
      live.game.playTurn([...kept.slice(live.game.moves.length), ...added]);
      return showOwnTable();
    }
    const game = gameOfMoves(this.game.start, [...kept, ...added]);
    startGame(game, { deal: this.info.deal, level: this.info.level, helped: true, counted: true });
  }
}

async function open(replay: Replay): Promise<void> {
  const { game, progress } = replay;
  const end = game.cursor;
  const leaving = new AbortController();
  replay.show();
  const stop = effect(() => void (activity.value?.game !== game && leaving.abort()));
  leaving.signal.addEventListener('abort', stop);
  const review = await analyse(replay.info.id, game, {
    signal: leaving.signal,
    onProgress: (share) => (progress.value = share),
  });
  stop();
  replay.review.value = review ?? { verdict: 'undecided', winnableUntil: -1, lostFrom: end + 1 };
  if (game.cursor !== end) return;
  // The end of a won game is an empty table.
  if (game.status === 'won') game.jumpTo(0);
  else replay.goToTurningPoint();
}

export function reviewSession(played: Session): void {
  // The solver sees every card: a game that goes on after its review has had help.
  if (played === session.peek() && played.game.status !== 'won') played.note({ helped: true });
  void open(new Replay(played.info.peek(), played.game, endSideTrip, played));
}

/** `back` reopens the list that the game was picked from. */
export function reviewResult(result: GameResult, back: () => void): void {
  const close = (): void => {
    endSideTrip();
    back();
  };
  void open(new Replay(result, gameOf(result), close));
}
