import { Check, Play, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { CHAPTERS, findLesson, LESSONS } from '../../coach/lessons';
import { type LaterServices, useServices } from '../../shell/services';
import { useLoaded } from '../../shell/use-loaded';
import type { PastMistake } from '../../storage/results';
import { Button } from '../../ui/Button';
import { formatDay } from '../../ui/format';
import { LessonRow } from '../../ui/learn/LessonRow';
import { Progress } from '../../ui/Progress';
import { Section, Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { openLesson, startFirstGame } from './lesson';
import { ownMistakes, practiseMistake } from './own-mistakes';

function Mistakes({ mistakes }: { mistakes: readonly PastMistake[] }): JSX.Element {
  const services = useServices();
  return (
    <Section title={t('learn.mistakes')}>
      {mistakes.length === 0 && <p class="note">{t('learn.noMistakes')}</p>}
      {mistakes.map((mistake) => (
        <Button
          key={mistake.id}
          look="row"
          icon={mistake.solved ? Check : Target}
          action="mistake"
          detail={t(mistake.solved ? 'learn.mistakeSolved' : 'learn.mistakeOf', {
            day: formatDay(mistake.day),
            number: mistake.index,
          })}
          onClick={() => practiseMistake(services, mistake)}
        >
          {t(findLesson(mistake.lesson)?.title.key ?? 'learn.findBetter')}
        </Button>
      ))}
    </Section>
  );
}

interface Props {
  readonly services: LaterServices;
  /** As the map opened. One may have been solved since. */
  readonly known: readonly PastMistake[];
}

export function LessonMap({ services, known }: Props): JSX.Element {
  const { navigation, store } = services;
  const mistakes = useLoaded(() => ownMistakes(services)) ?? known;
  const toSolve = mistakes.some(({ solved }) => !solved);
  const { stars } = store.learning.load();
  const done = LESSONS.filter(({ id }) => id in stars).length;
  const next = LESSONS.find(({ id }) => !(id in stars));
  const progress = t('learn.done', { count: done, total: LESSONS.length });
  return (
    <Sheet title={t('game.menu.tutorial')} onClose={navigation.back} tall>
      <div class="stack">
        <p class="note">{progress}</p>
        <Progress share={done / LESSONS.length} label={progress} />
        {next && (
          <Button look="primary" action="continue" onClick={() => openLesson(services, next.id)}>
            {t('learn.continue', { title: t(next.title.key) })}
          </Button>
        )}
      </div>
      {toSolve && <Mistakes mistakes={mistakes} />}
      {CHAPTERS.map((chapter) => (
        <Section key={chapter.id} title={t(chapter.title.key)}>
          {LESSONS.filter((lesson) => lesson.chapter === chapter.id).map((lesson) => (
            <LessonRow
              key={lesson.id}
              lesson={lesson}
              number={LESSONS.indexOf(lesson) + 1}
              stars={stars[lesson.id] ?? 0}
              onOpen={() => openLesson(services, lesson.id)}
            />
          ))}
          {chapter === CHAPTERS[0] && (
            <Button
              look="row"
              icon={Play}
              action="first-game"
              detail={t('learn.firstGameDetail')}
              onClick={() => void startFirstGame(services)}
            >
              {t('learn.firstGame')}
            </Button>
          )}
        </Section>
      ))}
      {!toSolve && <Mistakes mistakes={mistakes} />}
    </Sheet>
  );
}
