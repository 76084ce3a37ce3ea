import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Hint } from '../../coach/hint';
import { after, formatPosition, type Move, type Position, sameMove } from '../../engine';
import type { Text } from '../../locales';
import type { Session } from '../../session/session';
import type { Services } from '../../shell/services';
import { nextStep, putsOffReveal, withMove } from '../../table/describe-move';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { Say, t } from '../../ui/text';
import type { Marks } from '../../view/marks';
import type { SolutionFlow } from './solution';

const STEPS = ['idea', 'card', 'move'] as const;
type Step = (typeof STEPS)[number];

interface Plan {
  readonly session: Session;
  readonly hint: Hint;
  /** The position before each move, as text. */
  readonly along: readonly string[];
  readonly step: Step;
}

const stepAt = (index: number): Step => STEPS[Math.min(index, STEPS.length - 1)];

/** How many moves of the plan have been made, or -1 if the game has left it. */
const progressOf = ({ session, along }: Plan): number => along.indexOf(formatPosition(session.game.position));

function wordsFor(
  { hint, step }: Plan,
  position: Position,
  left: readonly Move[],
): { text: Text; marks?: Marks } {
  const [next] = left;
  const cardMoves = (moves: readonly Move[]): number => moves.filter(({ type }) => type === 'card').length;
  if (step === 'idea') return { text: hint.idea };
  if (step === 'card') {
    const text = withMove(next.type === 'draw' ? 'help.hint.inStock' : 'help.hint.look', position, left);
    return { text, marks: next.type === 'draw' ? { move: next } : { cards: [next.card] } };
  }
  // The reason says to draw, or to move a card: once that is done, it no longer fits.
  const begun = cardMoves(left) < cardMoves(hint.moves) || next.type !== hint.moves[0].type;
  const then = withMove(next.type === 'draw' ? 'help.hint.thenDraw' : 'help.hint.then', position, left);
  return { text: begun ? then : hint.reason, marks: { move: next } };
}

export interface HintFlow {
  readonly askHint: (session: Session) => void;
  /** Whether the last hint asked for this very move. */
  readonly wasHinted: (before: Position, move: Move) => boolean;
}

export function hintFlow(
  { ask, commentary, errands }: Services,
  warnIfLost: SolutionFlow['warnIfLost'],
): HintFlow {
  const { hush, whileRelevant } = commentary;
  const plan = signal<Plan | undefined>();
  /** Presses made while the worker thinks: each still goes one step further. */
  let pending: { signal: AbortSignal; presses: number } | undefined;

  function HintBubble(): JSX.Element | null {
    const shown = plan.value;
    if (!shown || progressOf(shown) < 0) return null;
    const { session, hint, step } = shown;
    const left = hint.moves.slice(progressOf(shown));
    const turn = nextStep(left);
    const accept = (): void => {
      const before = session.game.position;
      session.game.playTurn(turn);
      void warnIfLost(session, before);
    };
    const acceptLabel =
      turn[0].type === 'draw' ? t('help.hint.draw', { count: turn.length }) : t('help.hint.play');
    const buttons = (
      <>
        <Button action="dismiss" onClick={hush}>
          {t('help.understood')}
        </Button>
        <Button
          look="primary"
          action={step === 'move' ? 'play' : 'next'}
          onClick={step === 'move' ? accept : () => askHint(session)}
        >
          {step === 'move' ? acceptLabel : t(`help.hint.after.${step}`)}
        </Button>
      </>
    );
    return (
      <Bubble
        kind="hint"
        label={step === 'move' && putsOffReveal(session.game.position, left) && t('help.hint.putsOff')}
        buttons={buttons}
      >
        <Say text={wordsFor(shown, session.game.position, left).text} />
      </Bubble>
    );
  }

  function show(shown: Plan): void {
    const { marks } = wordsFor(shown, shown.session.game.position, shown.hint.moves.slice(progressOf(shown)));
    // Once a card is pointed at, the bubble stays up as the player carries the plan out.
    const afterMove = (): void => {
      if (shown.step !== 'idea' && progressOf(shown) > 0) show({ ...shown, step: 'move' });
    };
    plan.value = shown;
    commentary.show({ View: HintBubble, marks, afterMove });
  }

  function wasHinted(before: Position, move: Move): boolean {
    const { along = [], hint } = plan.peek() ?? {};
    const hinted = hint?.moves[along.indexOf(formatPosition(before))];
    return hinted !== undefined && sameMove(hinted, move);
  }

  function askHint(session: Session): void {
    const { position, status } = session.game;
    const known = plan.value;
    if (pending && !pending.signal.aborted) return void pending.presses++;
    const speaking = commentary.current.value?.View === HintBubble;
    hush();
    if (status !== 'playing') return;
    if (known?.session === session && progressOf(known) >= 0) {
      const step = progressOf(known) > 0 ? 'move' : speaking ? stepAt(STEPS.indexOf(known.step) + 1) : 'idea';
      return show({ ...known, step });
    }
    const search = (signal: AbortSignal): Promise<Hint | undefined> => {
      pending = { signal, presses: 0 };
      return ask('hint', [position], { signal });
    };
    void errands.run(search, { until: whileRelevant() }).then((hint) => {
      const presses = pending?.presses ?? 0;
      pending = undefined;
      if (!hint) return;
      session.help();
      const along = hint.moves.map((_, count) => formatPosition(after(position, hint.moves.slice(0, count))));
      show({ session, hint, along, step: stepAt(presses) });
    });
  }

  return { askHint, wasHinted };
}
