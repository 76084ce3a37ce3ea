import { CircleSlash, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findLesson } from '../../coach/lessons';
import { DrawChoice } from '../../shell/parts/DealFields';
import { LessonLink } from '../../shell/parts/LessonLink';
import { useServices } from '../../shell/services';
import { useLoaded } from '../../shell/use-loaded';
import type { Results } from '../../storage/results';
import { Button } from '../../ui/Button';
import { formatDay, formatDuration, gameName } from '../../ui/format';
import { Totals } from '../../ui/results/Totals';
import { WinRateChart } from '../../ui/results/WinRateChart';
import { Section, Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';

const PAGE = 10;
/** Fewer games make no trend. */
const CHARTED_FROM = 5;

function History({ results }: { results: Results }): JSX.Element | null {
  const { router } = useServices();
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
          detail={t(game.tries ? 'results.gameWithTries' : 'results.game', {
            tries: (game.tries?.length ?? 0) + 1,
            day: formatDay(game.day),
            count: game.moveCount,
            time: formatDuration(game.elapsedMs),
          })}
          onClick={() => router.go('reviewResult', game.id)}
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

export function Statistics({ results }: { results: Results }): JSX.Element {
  const { navigation, settings } = useServices();
  const [draw, setDraw] = useState(settings.peek().draw);
  const statistics = useLoaded(() => results.statistics(draw), [draw]);
  const mistake = statistics?.frequentMistake;
  const lesson = mistake && findLesson(mistake.lesson);
  return (
    <Sheet title={t('game.menu.stats')} onClose={navigation.back} tall>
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
      <History results={results} />
      <p class="note">{t('results.rule')}</p>
    </Sheet>
  );
}
