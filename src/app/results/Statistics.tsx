import { CircleSlash, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findLesson } from '../../coach/lessons';
import { Button } from '../../ui/Button';
import { formatDay, formatDuration, gameName } from '../../ui/format';
import { Totals } from '../../ui/results/Totals';
import { WinRateChart } from '../../ui/results/WinRateChart';
import { Section, Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { LessonLink } from '../learn/Rules';
import { closeSheet, openSheet } from '../navigation';
import { reviewResult } from '../review/review';
import { DrawChoice } from '../sheets/NewGame';
import { settings } from '../store';
import { useLoaded } from '../use-loaded';
import { results } from './store';

const PAGE = 10;
/** Fewer games make no trend. */
const CHARTED_FROM = 5;

function History(): JSX.Element | null {
  const [limit, setLimit] = useState(PAGE);
  const games = useLoaded(() => results.history(limit + 1), [limit]);
  if (!games?.length) return null;
  return (
    <Section title={t('results.history')}>
      <p class="note">{t('results.historyAbout')}</p>
      {games.slice(0, limit).map((game) => (
        <Button
          key={game.id}
          look="row"
          icon={game.won ? Trophy : CircleSlash}
          action="review"
          detail={t('results.game', {
            day: formatDay(game.day),
            count: game.moveCount,
            time: formatDuration(game.elapsedMs),
          })}
          onClick={() => reviewResult(game, openStatistics)}
        >
          {t(game.won ? 'results.won' : 'results.lost', { name: gameName(game, game.draw) })}
        </Button>
      ))}
      {games.length > limit && (
        <Button onClick={() => setLimit(limit + 2 * PAGE)}>{t('results.more')}</Button>
      )}
    </Section>
  );
}

function Statistics(): JSX.Element {
  const [draw, setDraw] = useState(settings.peek().draw);
  const statistics = useLoaded(() => results.statistics(draw), [draw]);
  const mistake = statistics?.frequentMistake;
  const lesson = mistake && findLesson(mistake.lesson);
  return (
    <Sheet title={t('game.menu.stats')} onClose={closeSheet} tall>
      <DrawChoice value={draw} onChange={setDraw} />
      {statistics && <Totals statistics={statistics} />}
      {statistics?.games === 0 && <p class="note">{t('results.none')}</p>}
      {statistics && statistics.games >= CHARTED_FROM && (
        <Section title={t('results.overTime')}>
          <WinRateChart series={statistics.series} />
        </Section>
      )}
      {mistake && lesson && (
        <Section title={t('results.frequentMistake')}>
          <p>{t('results.mistakeCount', { count: mistake.count, advice: t(lesson.summary.key) })}</p>
          <LessonLink id={lesson.id} />
        </Section>
      )}
      <History />
    </Sheet>
  );
}

export const openStatistics = (): void => openSheet(Statistics);
