import type { JSX } from 'preact';
import { dealKindOf } from '../../engine';
import type { Session } from '../../session/session';
import { useServices } from '../../shell/services';
import { watched } from '../../table/watched';
import { Figure } from '../../ui/Figure';
import { formatShare } from '../../ui/format';
import { t } from '../../ui/text';
import { useLoaded } from '../../ui/use-loaded';

/** The chances of winning as the game goes. To see them is to be helped. */
export function Gauge({ session }: { session: Session }): JSX.Element {
  const { ask, viewport } = useServices();
  const { position, status } = watched(session.game);
  const chance = useLoaded(
    async (signal) => {
      const odds = await ask('odds', [position, dealKindOf(session.life.peek())], {
        signal,
        background: true,
      });
      if (odds !== undefined && status === 'playing' && !session.life.peek().helped) session.help();
      return odds;
    },
    [position],
  );
  const value = chance === undefined ? t('game.pending') : formatShare(chance);
  return (
    <div class="gauge" style={{ '--share': chance ?? 0 }}>
      <Figure value={value} label={t(viewport.phone.value ? 'game.chancesAlone' : 'game.chances')} />
    </div>
  );
}
