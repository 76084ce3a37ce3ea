import type { JSX } from 'preact';
import { dealPosition, Game } from '../../engine';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { t } from '../../ui/text';
import { forgetLink } from '../address';
import { announce } from '../notices';
import { reviewSession } from '../review/review';
import { settings, store } from '../store';
import { putOnTable, session } from './current';
import { type Choice, takeDeal } from './deals';
import { giveUp } from './ending';
import { type Origin, Session } from './session';
import { speech } from './speech';

/** Starts a game and leaves any other as it is, to be resumed from the menu. */
export function startGame(game: Game, origin: Origin): void {
  putOnTable(Session.create(game, origin));
  forgetLink();
}

let dealing = false;

/** Whether it dealt: a second press, while a deal is being looked for, does not. */
export async function startDeal(choice: Choice): Promise<boolean> {
  if (dealing) return false;
  dealing = true;
  const origin = await takeDeal(choice);
  dealing = false;
  startGame(new Game(dealPosition(origin.deal, choice.draw)), origin);
  announce(t('game.said.dealt'));
  return true;
}

interface Abandoned {
  readonly left: Session;
  readonly undo: Promise<() => Promise<void>>;
  successor?: Session;
  /** The review sees every card, so it is help if the game goes on. */
  reviewed?: boolean;
}

/** The game last given up, for as long as its successor is untouched. */
let abandoned: Abandoned | undefined;

function review(): void {
  if (!abandoned) return;
  abandoned.reviewed = true;
  reviewSession(abandoned.left);
}

async function takeBack(): Promise<void> {
  if (!abandoned) return;
  const { left, undo, successor, reviewed } = abandoned;
  abandoned = undefined;
  const uncount = await undo;
  putOnTable(left);
  if (reviewed) left.note({ helped: true });
  if (successor) store.games.remove(successor.slot);
  await uncount();
}

function TakeBackOffer(): JSX.Element {
  const buttons = (
    <>
      <Button action="review" onClick={review}>
        {t('game.action.review')}
      </Button>
      <Button action="resume" onClick={() => void takeBack()}>
        {t('help.abandoned.takeBack')}
      </Button>
    </>
  );
  return (
    <Bubble kind="notice" buttons={buttons}>
      {t('help.abandoned.text')}
    </Bubble>
  );
}

/** Gives up the current game without asking: it can be taken back until the first move of the new one. */
export async function newGame(): Promise<void> {
  const left = session.peek();
  if (!(await startDeal(settings.peek())) || !left) return;
  const undo = giveUp(left);
  if (left.info.peek().started) abandoned = left.game.status === 'won' ? undefined : { left, undo };
  else if (abandoned?.successor !== left) abandoned = undefined;
  if (!abandoned) return;
  abandoned.successor = session.peek();
  speech.value = { View: TakeBackOffer };
}
