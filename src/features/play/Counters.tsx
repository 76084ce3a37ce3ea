import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameScore } from '../../engine';
import type { Session } from '../../session/session';
import { useServices } from '../../shell/services';
import { watched } from '../../table/watched';
import { Figure } from '../../ui/Figure';
import { formatDuration, formatNumber } from '../../ui/format';
import { t } from '../../ui/text';

/** Moves, score and time. The end of a game shows its time even to a player who hides the clock. */
export function Counters({ session, final = false }: { session: Session; final?: boolean }): JSX.Element {
  const game = watched(session.game);
  const { plays } = game;
  const { showClock, showScore } = useServices().settings.value;
  const { elapsedMs } = session;
  const [ticks, setTicks] = useState(0);
  // A timer, not a frame: nothing is drawn while the player thinks.
  useLayoutEffect(() => {
    if ((!showClock && !showScore) || final) return undefined;
    const timer = setTimeout(() => setTicks(ticks + 1), Math.max(100, 1000 - (elapsedMs % 1000)));
    return () => clearTimeout(timer);
  });
  // The time counts in the score whether it is shown or not.
  const score = showScore && gameScore(game, Math.floor(elapsedMs / 1000));
  return (
    <>
      {score !== false && <Figure value={formatNumber(score)} label={t('game.points', { count: score })} />}
      <Figure value={formatNumber(plays.length)} label={t('game.moves', { count: plays.length })} />
      {(showClock || final) && <Figure value={formatDuration(elapsedMs)} label={t('game.time')} />}
    </>
  );
}
