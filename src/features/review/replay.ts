import { computed, signal } from '@preact/signals';
import type { Review } from '../../coach/review';
import { sayLine } from '../../coach/judge/why';
import type { Game } from '../../engine';
import type { Text } from '../../locales';
import { withMove } from '../../table/describe-move';
import { watched } from '../../table/watched';
import type { Marks } from '../../view/marks';

type TurningPoint = Extract<Review, { index: number }>;

/** A game being looked back on, one move a turn. */
export class Replay {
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

  constructor(readonly game: Game) {}

  words(): Text[] {
    const [review, point] = [this.review.value, this.turningPoint.value];
    if (!review) return [{ key: 'review.thinking' }];
    if (!point)
      return [{ key: `review.verdict.${review.verdict as Exclude<Review, TurningPoint>['verdict']}` }];
    const before = this.game.positionAt(point.index - 1);
    if (this.here.value && this.showsBetter.value)
      return [point.verdict === 'mistake' ? point.reason : sayLine('judge.say.missed', before, point.better)];
    const verdict = withMove(`review.verdict.${point.verdict}`, before, [point.played], {
      number: point.index,
    });
    return point.verdict === 'mistake' ? [verdict, point.fault] : [verdict];
  }

  goToTurningPoint(): void {
    const point = this.turningPoint.value;
    if (point) this.game.jumpTo(point.index - 1);
  }

  /** Takes the analysis, and goes where it points unless the player is already looking around. */
  conclude(review: Review | undefined): void {
    const { game } = this;
    this.review.value = review ?? {
      verdict: 'undecided',
      winnableUntil: -1,
      lostFrom: game.turns.length + 1,
    };
    if (game.canRedo) return;
    // The end of a won game is an empty table.
    if (game.status === 'won') game.jumpTo(0);
    else this.goToTurningPoint();
  }
}
