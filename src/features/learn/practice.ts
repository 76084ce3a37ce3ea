import { computed, signal } from '@preact/signals';
import {
  type Exercise,
  explainRefusal,
  type Feedback,
  judge,
  promptFor,
  type RefusalReason,
} from '../../coach/lessons';
import { type Card, Game, type Move } from '../../engine';
import { cardsIn } from '../../locales';
import type { Services } from '../../shell/services';
import { nextStep } from '../../table/describe-move';
import type { Marks } from '../../view/marks';

const BEFORE_COST_MS = 1100;
const WHOLE_COST_MS = 4500;
const COST_STEP_MS = 550;

/** One exercise being played. */
export class Practice {
  readonly game: Game;
  readonly feedback;
  /** The moves of a trap's cost that are still to be shown. */
  readonly cost = signal<readonly Move[]>([]);
  slips = 0;
  private timer?: number;
  private readonly leaving = new AbortController();

  readonly marks = computed((): Marks | undefined => {
    const { spotlight, arrow, message } = this.feedback.value;
    const lit = spotlight.cards.length + spotlight.piles.length > 0 ? cardsIn(message) : [];
    return this.cost.value.length > 0 ? undefined : { ...spotlight, spotlight: lit, move: arrow };
  });

  constructor(
    private readonly services: Pick<Services, 'ask' | 'viewport'>,
    private readonly exercise: Exercise,
    private readonly onSolved: () => void,
  ) {
    this.game = new Game(exercise.position);
    this.feedback = signal<Feedback>(promptFor(exercise, []));
  }

  /** Whether moves are still being asked for. */
  get open(): boolean {
    return this.feedback.value.state === 'going' || this.feedback.value.state === 'offPoint';
  }

  async play(move: Move): Promise<void> {
    if (!this.open || this.game.play(move)) return;
    const { position, moves } = this.game;
    let unanswered = false;
    const feedback = await judge(this.exercise, moves, async (reached) => {
      const verdict = await this.services.ask('verdict', [reached], { signal: this.leaving.signal });
      unanswered = verdict === undefined;
      return verdict !== 'unwinnable';
    });
    if (this.game.position !== position) return;
    if (unanswered) return this.undo();
    if (feedback.state === 'trapped' || (feedback.state === 'offPoint' && feedback.slip)) this.slips++;
    if (feedback.state === 'offPoint') this.game.undo();
    if (feedback.state === 'solved') this.onSolved();
    if (feedback.state === 'trapped') this.showCost(feedback.cost, BEFORE_COST_MS);
    this.feedback.value = feedback;
  }

  /** The toast has given the rule; the exercise adds to it only for the move that it invited. */
  refused(reason: RefusalReason, card?: Card): void {
    const feedback = explainRefusal(this.exercise, this.game.moves, reason, card);
    if (this.open && !feedback.message.key.startsWith('refusal.')) this.feedback.value = feedback;
  }

  /** The spotlight first, then the move. */
  help(): void {
    if (!this.open) return;
    const { cards, piles } = this.feedback.value.spotlight;
    const lit = cards.length + piles.length > 0;
    if (!promptFor(this.exercise, this.game.moves, 'arrow').arrow) this.restart();
    this.feedback.value = promptFor(this.exercise, this.game.moves, lit ? 'arrow' : 'spotlight');
  }

  undo(): void {
    this.goBackTo(this.open ? this.game.cursor - 1 : 0);
  }

  restart(): void {
    this.goBackTo(0);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.leaving.abort();
  }

  private goBackTo(cursor: number): void {
    clearTimeout(this.timer);
    this.cost.value = [];
    this.game.jumpTo(cursor);
    this.feedback.value = promptFor(this.exercise, this.game.moves);
  }

  private showCost(moves: readonly Move[], delay: number, stepMs?: number): void {
    this.cost.value = moves;
    if (moves.length === 0) return;
    const step =
      stepMs ?? Math.min(COST_STEP_MS, WHOLE_COST_MS / moves.filter(({ type }) => type === 'card').length);
    this.timer = window.setTimeout(
      () => {
        const turn = nextStep(moves);
        this.game.playTurn(turn);
        this.showCost(moves.slice(turn.length), step, step);
      },
      delay * (this.services.viewport.pace.peek() || 1),
    );
  }
}
