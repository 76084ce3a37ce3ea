import type { JSX } from 'preact';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { t } from '../../ui/text';
import { reviewSession } from '../review/review';
import { settings, store } from '../store';
import { putOnTable, session } from './current';
import { giveUp } from './ending';
import type { Session } from './session';
import { untilFirstMove } from './speech';
import { startDeal } from './start';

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
  left.note(reviewed ? { helped: true } : {});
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
  untilFirstMove.value = TakeBackOffer;
}
