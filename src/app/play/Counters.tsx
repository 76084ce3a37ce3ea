import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { scoreOf } from '../../engine';
import { Figure } from '../../ui/Figure';
import { formatDuration, formatNumber } from '../../ui/format';
import { t } from '../../ui/text';
import { watched } from '../activity';
import { settings } from '../store';
import type { Session } from './session';

/** Moves, score and time. The end of a game shows its time even to a player who hides the clock. */
export function Counters({ session, final = false }: { session: Session; final?: boolean }): JSX.Element {
  const { plays, start } = watched(session.game);
  const { showClock, showScore } = settings.value;
  const { elapsedMs } = session;
  const [ticks, setTicks] = useState(0);
  // A timer, not a frame: nothing is drawn while the player thinks.
  useLayoutEffect(() => {
    if (!showClock || final) return undefined;
    const timer = setTimeout(() => setTicks(ticks + 1), Math.max(100, 1000 - (elapsedMs % 1000)));
    return () => clearTimeout(timer);
  });
  const score = showScore && scoreOf(plays, start.draw, showClock ? Math.floor(elapsedMs / 1000) : undefined);
  return (
    <>
      {score !== false && <Figure value={formatNumber(score)} label={t('game.points', { count: score })} />}
      <Figure value={formatNumber(plays.length)} label={t('game.moves', { count: plays.length })} />
      {(showClock || final) && <Figure value={formatDuration(elapsedMs)} label={t('game.time')} />}
    </>
  );
}
