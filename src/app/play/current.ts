import { batch, effect, signal, untracked } from '@preact/signals';
import type { GameChange } from '../../engine';
import { watched } from '../activity';
import { whenFeatures } from '../later';
import { atOwnTable, mainActivity, showOwnTable } from '../navigation';
import { device } from '../viewport';
import { gameActivity } from './GameChrome';
import type { Session } from './session';
import { hush, speech } from './speech';

export const session = signal<Session | undefined>();

let unsubscribe: (() => void) | undefined;

function follow(current: Session, change: GameChange): void {
  if (change.type === 'refused') return;
  const afterMove = speech.peek()?.afterMove;
  hush();
  current.follow(change);
  if (change.type === 'played') afterMove?.();
  if (current.game.status === 'won') whenFeatures((features) => features.recordWin(current));
}

/** Takes the player's game off the table, and stops its clock. */
function putAway(): void {
  unsubscribe?.();
  session.value?.runClock(false);
  hush();
}

export function putOnTable(next: Session): void {
  putAway();
  unsubscribe = next.game.subscribe((change) => follow(next, change));
  next.save();
  batch(() => {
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
