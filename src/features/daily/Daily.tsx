import type { JSX } from 'preact';
import { useServices } from '../../shell/services';
import { useLoaded } from '../../shell/use-loaded';
import { useToday } from '../../shell/use-today';
import { dailyStreak, type Results } from '../../storage/results';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { formatNumber } from '../../ui/format';
import { Calendar } from '../../ui/results/Calendar';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';

interface Props {
  readonly results: Results;
  readonly onPlay: (day: string) => void;
}

export function Daily({ results, onPlay }: Props): JSX.Element {
  const { clock, navigation } = useServices();
  const today = useToday();
  const { won = [], played = [] } = useLoaded(() => results.dailyDays()) ?? {};
  const { current, best } = dailyStreak(won, today);
  return (
    <Sheet title={t('game.menu.daily')} onClose={navigation.back}>
      <div class="tiles">
        <Figure value={formatNumber(current)} label={t('results.daily.streak', { count: current })} />
        <Figure value={formatNumber(best)} label={t('results.bestStreak')} />
        <Figure value={formatNumber(won.length)} label={t('results.daily.won', { count: won.length })} />
      </div>
      <Calendar today={today} won={won} played={played} onPick={onPlay} />
      <div class="stack">
        <p class="note">{t(won.includes(today) ? 'results.daily.done' : 'results.daily.about')}</p>
        {!won.includes(today) && (
          <Button look="primary" action="play" onClick={() => onPlay(clock.today())}>
            {t('results.daily.play')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
