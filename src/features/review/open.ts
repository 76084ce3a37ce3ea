import type { Move, Position } from '../../engine';
import type { Life } from '../../session/life';
import { replayOf } from '../../session/origins';
import { gameOfMoves, type Tries } from '../../session/tries';
import { goToTable } from '../../shell/deal';
import type { Address } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { readMoves } from '../../storage';
import { analyse } from './analysis';
import { Replay } from './replay';
import { reviewActivity } from './ReviewChrome';

/** A game to look back on. */
interface Subject extends Tries {
  readonly info: Pick<Life, 'id' | 'deal' | 'level' | 'daily'>;
  readonly start: Position;
  readonly address: Address;
}

/** A game that is still the player's goes on itself. One that has ended is played again. */
function playOn(services: Services, { info, start }: Subject, moves: readonly Move[]): void {
  const { games } = services;
  const underWay = games.resumable().find((game) => game.info.id === info.id);
  goToTable(services, () => {
    if (underWay) games.resume(underWay.slot);
    const session = games.current.peek();
    if (session?.life.peek().id !== info.id) return games.start(replayOf(gameOfMoves(start, moves), info));
    session.help();
    return session.playOn(moves);
  });
}

/** Shows one try of a game: by default, the one that it stands or ended on. */
export function openReview(services: Services, subject: Subject, line = subject.main): void {
  const { games, navigation, router } = services;
  const { info, start, lines, address } = subject;
  const replay = new Replay(gameOfMoves(start, readMoves(line) ?? []));
  const leaving = new AbortController();

  /** At the turning point it is an exercise first. */
  function replayFromHere(): void {
    const point = replay.here.value;
    const { position, moves } = replay.game;
    const onward = (found: readonly Move[]): void => playOn(services, subject, [...moves, ...found]);
    if (point) router.go('turningPoint', { ...point, id: info.id, position }, onward);
    else onward([]);
  }

  const visitor = reviewActivity(services, replay, {
    info,
    tryNumber: lines.indexOf(line) + 1,
    tryCount: lines.length,
    showTry: (number) => openReview(services, subject, lines[number - 1]),
    replayFromHere,
    dispose: () => leaving.abort(),
  });
  // The solver sees every card: a game that goes on after its review has had help.
  games.scorekeeper.noteHelp(info.id);
  navigation.open({ name: 'review', visitor, address });
  const onProgress = (share: number): void => void (replay.progress.value = share);
  void analyse(services, { id: info.id, start, line }, { signal: leaving.signal, onProgress }).then(
    (review) => replay.conclude(review),
  );
}
