import { CalendarDays, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { Measured } from '../../ui/Measured';
import { Say, t } from '../../ui/text';
import { Tool } from '../../ui/Tool';
import { canInstall } from '../install';
import { opens, withFeatures } from '../later';
import { openMenu } from '../navigation';
import { Counters } from '../play/Counters';
import { session } from '../play/current';
import { hasHeadStart } from '../play/session';
import { changeSettings, settings } from '../store';
import { heroBox } from '../viewport';

/** Offered once, after a win. The settings keep it for later. */
function InstallOffer(): JSX.Element | null {
  const [offered] = useState(() => canInstall.peek() && !settings.peek().installOffered);
  useLayoutEffect(() => void (offered && changeSettings({ installOffered: true })), [offered]);
  return offered && canInstall.value ? (
    <Button
      icon={Download}
      action="install"
      detail={t('game.win.installDetail')}
      onClick={() => withFeatures((features) => features.install())}
    >
      {t('game.win.install')}
    </Button>
  ) : null;
}

export function WinScreen(): JSX.Element | null {
  const won = session.value;
  if (!won) return null;
  const { helped, started, daily } = won.info.value;
  const unaided = started && !helped && !hasHeadStart(won.game, won.info.value);
  return (
    <div class="screen hero-screen win-screen" tabIndex={-1}>
      <Measured class="hero" into={heroBox}>
        <h1>{t('game.win.title')}</h1>
      </Measured>
      <div class="panel">
        <p class="feat" role="status">
          <Say text={won.feat.value ?? { key: unaided ? 'game.win.unaided' : 'game.win.text' }} />
        </p>
        <div class="figures">
          <Counters session={won} final />
        </div>
        <Button look="primary" action="new" onClick={() => withFeatures((features) => features.newGame())}>
          {t('game.win.again')}
        </Button>
        {daily && (
          <Button icon={CalendarDays} action="calendar" onClick={opens('calendar')}>
            {t('game.menu.calendar')}
          </Button>
        )}
        <InstallOffer />
        <div class="side-by-side">
          <Tool action="menu" onClick={openMenu} />
          <Tool action="review" onClick={() => withFeatures((features) => features.reviewSession(won))} />
          <Tool action="share" onClick={() => withFeatures((features) => features.openShare(won))} />
        </div>
      </div>
    </div>
  );
}
