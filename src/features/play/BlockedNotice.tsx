import type { JSX } from 'preact';
import { gameScore, hasFreePasses, isDealtWinnable, isVegas, type Position } from '../../engine';
import type { Session } from '../../session/session';
import { newGame } from '../../shell/deal';
import { useServices } from '../../shell/services';
import { Bubble } from '../../ui/Bubble';
import { Button } from '../../ui/Button';
import { formatScore } from '../../ui/format';
import { t } from '../../ui/text';
import { useLoaded } from '../../ui/use-loaded';
import { useAccuracy } from './use-accuracy';

function Accuracy({ session }: { session: Session }): JSX.Element | null {
  const accuracy = useAccuracy(session);
  return typeof accuracy === 'number' ? <b>{t('game.blocked.accuracy', { accuracy })}</b> : null;
}

/** Whether each start may be won. A bubble that comes back then has all its buttons at once. */
const searched = new WeakMap<Position, boolean>();

/** Nothing while the search runs. */
function useCanRewind({ game: { start }, life }: Session): boolean | undefined {
  const { ask } = useServices();
  // Most deals need no search, which would bring the first button late, and under a finger aimed at another.
  const known = isDealtWinnable(life.peek()) || searched.get(start);
  const found = useLoaded(
    async (signal) => {
      if (known !== undefined) return known;
      const verdict = await ask('verdict', [start], { signal });
      if (verdict) searched.set(start, verdict !== 'unwinnable');
      return verdict !== 'unwinnable';
    },
    [start],
  );
  return known ?? found;
}

export function BlockedNotice({ session }: { session: Session }): JSX.Element {
  const services = useServices();
  const { events, router, settings } = services;
  const { game } = session;
  const [vegas, relaxed] = [isVegas(game.start), settings.value.mode === 'relax'];
  const canRewind = useCanRewind(session);
  // Most games of Vegas end this way, and the next deal is what the player wants.
  const dealsAgain = canRewind === false || (vegas && !relaxed);
  const hasStockLeft = !hasFreePasses(game.start) && game.position.stock.length > 0;
  const buttons = (
    <>
      {canRewind && (
        <Button
          look={dealsAgain ? 'plain' : 'primary'}
          action="rewind"
          onClick={() => events.request('rewindAsked', session)}
        >
          {t('game.action.rewind')}
        </Button>
      )}
      <Button look={dealsAgain ? 'primary' : 'plain'} action="new" onClick={() => newGame(services)}>
        {t('game.action.new')}
      </Button>
      <Button action="review" onClick={() => router.go('reviewSaved', session.slot.value)}>
        {t('game.action.review')}
      </Button>
    </>
  );
  // The score comes first, as the last lines are those that a long column pushes out of sight.
  return (
    <Bubble kind="blocked" label={t('game.blocked.label')} buttons={buttons}>
      {vegas && <b>{t('game.passes.score', { score: formatScore(gameScore(game)) })} </b>}
      {t(`game.blocked.${canRewind === false ? 'never' : relaxed ? 'kindly' : 'text'}`)}{' '}
      {hasStockLeft && canRewind !== false && `${t('game.passes.stockToo')} `}
      {!relaxed && <Accuracy session={session} />}
    </Bubble>
  );
}
