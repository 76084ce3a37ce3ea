import { batch, effect, signal, untracked } from '@preact/signals';
import type { GameChange } from '../../engine';
import { watched } from '../activity';
import { rememberSlot } from '../address';
import { whenFeatures } from '../later';
import { atOwnTable, mainActivity, showOwnTable } from '../navigation';
import { device } from '../viewport';
import { gameActivity } from './GameChrome';
import type { Session } from './session';
import { hush, speech, untilFirstMove } from './speech';

export const session = signal<Session | undefined>();

let unsubscribe: (() => void) | undefined;

function follow(current: Session, change: GameChange): void {
  if (change.type === 'refused') return;
  const afterMove = speech.peek()?.afterMove;
  const events = change.type === 'played' ? change.plays.flatMap((play) => play.events) : [];
  hush();
  untilFirstMove.value = undefined;
  current.follow(change);
  if (change.type === 'played') afterMove?.();
  if (current.game.status === 'won') whenFeatures((features) => features.recordWin(current));
  if (events.some(({ type }) => type === 'blocked'))
    whenFeatures((features) => features.lookForMistake(current));
}

export function putOnTable(next: Session): void {
  // In one batch, or the clock of the game that leaves would be started again.
  batch(() => {
    unsubscribe?.();
    session.value?.runClock(false);
    hush();
    untilFirstMove.value = undefined;
    unsubscribe = next.game.subscribe((change) => follow(next, change));
    rememberSlot(next.slot);
    session.value = next;
    mainActivity.value = gameActivity(next);
    showOwnTable();
  });
}

/** The clock runs from the first move, and only while the player can see the game. */
export function watchClock(): void {
  effect(() => {
    const current = session.value;
    if (!current) return;
    const visible = atOwnTable.value && !device.value.hidden;
    const running = visible && current.info.value.started && watched(current.game).status !== 'won';
    untracked(() => current.runClock(running));
  });
}
