import {
  CalendarDays,
  ChartLine,
  GraduationCap,
  History,
  RefreshCw,
  Settings,
  SlidersHorizontal,
  Sun,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameSummary } from '../../storage';
import { Button } from '../../ui/Button';
import { gameName, gameProgress } from '../../ui/format';
import { Measured } from '../../ui/Measured';
import { t } from '../../ui/text';
import { Tool } from '../../ui/Tool';
import { goToTable } from '../deal';
import { KeepLink } from '../parts/KeepLink';
import type { Page } from '../routes';
import { useServices } from '../services';

function OtherGames({ games }: { games: readonly GameSummary[] }): JSX.Element {
  const services = useServices();
  const [only] = games;
  const resume = (): void => goToTable(services, () => services.games.resume(only.slot));
  return games.length === 1 ? (
    <Button icon={History} action="resume" detail={gameProgress(only)} onClick={resume}>
      {t('game.menu.other')}
    </Button>
  ) : (
    <Button icon={History} action="resume" onClick={() => services.router.go('games')}>
      {t('game.menu.others', { count: games.length })}
    </Button>
  );
}

export function MenuScreen(): JSX.Element {
  const services = useServices();
  const { navigation, offline, router, settings, viewport } = services;
  // An import, in a sheet, may have brought games.
  void navigation.sheets.value;
  const games = services.games.resumable();
  const first = games.at(0);
  const { level, draw } = settings.value;
  const opens = (page: Page) => (): void => router.go(page);
  return (
    <div class="screen hero-screen menu-screen" tabIndex={-1}>
      <Measured class="hero" into={viewport.heroBox} />
      <div class="panel">
        <h1>{t('game.title')}</h1>
        <p class="tagline">{t('game.tagline')}</p>
        {first && (
          <Button
            look="primary"
            action="play"
            detail={gameProgress(first)}
            onClick={() => goToTable(services, () => services.games.resume(first.slot))}
          >
            {t('game.menu.resume')}
          </Button>
        )}
        {games.length > 1 && <OtherGames games={games.slice(1)} />}
        <div class="side-by-side">
          <Button
            look={first ? 'plain' : 'primary'}
            action={first ? 'new' : 'play'}
            detail={gameName({ level }, draw)}
            onClick={() => router.go('newGame')}
          >
            {t(first ? 'game.menu.new' : 'game.menu.play')}
          </Button>
          <Button look="icon" icon={SlidersHorizontal} action="choose" onClick={opens('new')}>
            {t('game.menu.choose')}
          </Button>
        </div>
        <Button
          icon={GraduationCap}
          action="tutorial"
          detail={t('game.menu.tutorialDetail')}
          onClick={opens('tutorial')}
        >
          {t('game.menu.tutorial')}
        </Button>
        <div class="side-by-side">
          <Button icon={Sun} action="daily" onClick={opens('daily')}>
            {t('game.menu.daily')}
          </Button>
          <Button look="icon" icon={CalendarDays} action="calendar" onClick={opens('calendar')}>
            {t('game.menu.calendar')}
          </Button>
        </div>
        <div class="side-by-side">
          <Tool action="rules" onClick={opens('rules')} />
          <Button look="tool" icon={ChartLine} action="stats" onClick={opens('stats')}>
            {t('game.menu.stats')}
          </Button>
          <Button look="tool" icon={Settings} action="settings" onClick={opens('settings')}>
            {t('game.menu.settings')}
          </Button>
        </div>
        <KeepLink />
        {offline.updateReady.value && (
          <Button icon={RefreshCw} action="update" onClick={() => offline.takeUpdate()}>
            {t('game.menu.update')}
          </Button>
        )}
      </div>
    </div>
  );
}
