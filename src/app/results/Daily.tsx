import type { JSX } from 'preact';
import { dealPosition, Game } from '../../engine';
import { dailyStreak, localDay } from '../../storage/results';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { formatNumber } from '../../ui/format';
import { Calendar } from '../../ui/results/Calendar';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { closeSheet, openSheet } from '../navigation';
import { startGame } from '../play/start';
import { resume } from '../play/opening';
import { ask } from '../search/client';
import { store } from '../store';
import { useLoaded } from '../use-loaded';
import { results } from './store';

function resumeDaily(day: string): boolean {
  const begun = store.games.list().find(({ info, status }) => info.daily === day && status !== 'won');
  if (begun) resume(begun.slot);
  return begun !== undefined;
}

/** A day has one id, so it counts as one game however often it is tried, with all the time and help taken. */
async function playDaily(day: string): Promise<void> {
  if (resumeDaily(day)) return;
  const id = `daily-${day}`;
  const [deal, tried] = await Promise.all([ask('dailyDeal', [day]), results.get(id)]);
  const carried = tried &&
    !tried.won && { helped: tried.helped, elapsedMs: tried.elapsedMs, mistake: tried.review?.mistake };
  // An earlier press may have begun it during the search.
  if (deal !== undefined && !resumeDaily(day))
    startGame(new Game(dealPosition(deal, 1)), { id, deal, daily: day, ...carried });
}

function Daily(): JSX.Element {
  const today = localDay(new Date());
  const { won = [], played = [] } = useLoaded(() => results.dailyDays()) ?? {};
  const { current, best } = dailyStreak(won, today);
  const play = (day: string): void => void playDaily(day);
  return (
    <Sheet title={t('game.menu.daily')} onClose={closeSheet}>
      <div class="tiles">
        <Figure value={formatNumber(current)} label={t('results.daily.streak', { count: current })} />
        <Figure value={formatNumber(best)} label={t('results.bestStreak')} />
        <Figure value={formatNumber(won.length)} label={t('results.daily.won', { count: won.length })} />
      </div>
      <Calendar today={today} won={won} played={played} onPick={play} />
      <div class="stack">
        <p class="note">{t(won.includes(today) ? 'results.daily.done' : 'results.daily.about')}</p>
        {!won.includes(today) && (
          <Button look="primary" action="play" onClick={() => play(today)}>
            {t('results.daily.play')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}

export const openCalendar = (): void => openSheet(Daily);

export async function playToday(): Promise<void> {
  const today = localDay(new Date());
  if ((await results.dailyDays()).won.includes(today)) openCalendar();
  else await playDaily(today);
}
