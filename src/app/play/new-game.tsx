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

export async function startDeal(choice: Choice): Promise<void> {
  const origin = await takeDeal(choice);
  startGame(new Game(dealPosition(origin.deal, choice.draw)), origin);
  announce(t('game.said.dealt'));
}

/** The game last given up, for as long as its successor is untouched. */
let abandoned: { left: Session; undo: Promise<() => Promise<void>>; successor?: Session } | undefined;
let dealing = false;

async function takeBack(): Promise<void> {
  if (!abandoned) return;
  const { left, undo, successor } = abandoned;
  abandoned = undefined;
  const uncount = await undo;
  putOnTable(left);
  if (successor) store.games.remove(successor.slot);
  await uncount();
}

function TakeBackOffer(): JSX.Element {
  const buttons = (
    <>
      <Button action="review" onClick={() => abandoned && reviewSession(abandoned.left)}>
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
  if (dealing) return;
  dealing = true;
  const left = session.peek();
  await startDeal(settings.peek());
  dealing = false;
  if (!left) return;
  const undo = giveUp(left);
  if (left.info.peek().started) abandoned = left.game.status === 'won' ? undefined : { left, undo };
  else if (abandoned?.successor !== left) abandoned = undefined;
  if (!abandoned) return;
  abandoned.successor = session.peek();
  speech.value = { View: TakeBackOffer };
}
