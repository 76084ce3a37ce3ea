import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  type AdviceMemory,
  EMPTY_MEMORY,
  noteHeeded,
  noteSaid,
  type Remark as PastRemark,
  silencedTopics,
} from '../../coach/advice/memory';
import type { Move, Position } from '../../engine';
import { Button } from '../../ui/Button';
import { Remark } from '../../ui/Remark';
import { t } from '../../ui/text';
import { Tool } from '../../ui/Tool';
import { openLesson } from '../learn/lesson';
import type { Session } from '../play/session';
import { speech, whileRelevant } from '../play/speech';
import { ask } from '../search/client';
import { settings, store } from '../store';
import { wasHinted } from './hint';
import { warnIfLost } from './solution';

const remarksIn = new WeakMap<Session, PastRemark[]>();

const memory = (): AdviceMemory => ({ ...EMPTY_MEMORY, ...store.learning.load().advice });

function remember(advice: AdviceMemory): void {
  store.learning.update((learning) => ({ ...learning, advice }));
}

async function coach(session: Session, before: Position, move: Move): Promise<void> {
  const remarks = remarksIn.get(session) ?? [];
  const moveCount = session.game.cursor;
  const silenced = silencedTopics(memory(), remarks, moveCount);
  const advice = await ask('advise', [before, move, silenced], { signal: whileRelevant(), background: true });
  if (!advice) return;
  const { topic, message, cards } = advice;
  remarksIn.set(session, [...remarks, { topic, moveCount }]);
  remember(noteSaid(memory(), topic));
  const heed = (then: () => void) => (): void => {
    remember(noteHeeded(memory(), topic));
    then();
  };
  const View = (): JSX.Element => (
    <Remark text={message}>
      <Button look="tool" icon={GraduationCap} action="lesson" onClick={heed(() => openLesson(topic))}>
        {t('help.coach.lesson')}
      </Button>
      <Tool action="undo" onClick={heed(() => session.game.undo())} />
    </Remark>
  );
  speech.value = { View, marks: { cards } };
}

/** After each move of the player's own. A further move drops whatever was about to be said. */
export async function remarkOn(session: Session, before: Position, move: Move): Promise<void> {
  const { game } = session;
  const isLastMove = game.positionAt(game.cursor - 1) === before;
  if (!isLastMove || game.status !== 'playing' || (await warnIfLost(session, before))) return;
  if (settings.peek().coach && !speech.peek() && !wasHinted(before, move)) await coach(session, before, move);
}
