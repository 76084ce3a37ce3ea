import { Check, Play, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { CHAPTERS, findLesson, LESSONS } from '../../coach/lessons';
import type { PastMistake } from '../../storage/results';
import { Button } from '../../ui/Button';
import { formatDay } from '../../ui/format';
import { LessonRow } from '../../ui/learn/LessonRow';
import { Progress } from '../../ui/Progress';
import { Section, Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { closeSheet, openSheet } from '../navigation';
import { store } from '../store';
import { openLesson, startFirstGame } from './lesson';
import { ownMistakes, practiseMistake } from './own-mistakes';

function Mistakes({ mistakes }: { mistakes: readonly PastMistake[] }): JSX.Element {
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
          onClick={() => practiseMistake(mistake)}
        >
          {t(findLesson(mistake.lesson)?.title.key ?? 'learn.findBetter')}
        </Button>
      ))}
    </Section>
  );
}

function LessonMap({ mistakes }: { mistakes: readonly PastMistake[] }): JSX.Element {
  const toSolve = mistakes.some(({ solved }) => !solved);
  const { stars } = store.learning.load();
  const done = LESSONS.filter(({ id }) => id in stars).length;
  const next = LESSONS.find(({ id }) => !(id in stars));
  const progress = t('learn.done', { count: done, total: LESSONS.length });
  return (
    <Sheet title={t('game.menu.tutorial')} onClose={closeSheet} tall>
      <div class="stack">
        <p class="note">{progress}</p>
        <Progress share={done / LESSONS.length} label={progress} />
        {next && (
          <Button look="primary" action="continue" onClick={() => openLesson(next.id)}>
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
              onOpen={() => openLesson(lesson.id)}
            />
          ))}
          {chapter === CHAPTERS[0] && (
            <Button
              look="row"
              icon={Play}
              action="first-game"
              detail={t('learn.firstGameDetail')}
              onClick={startFirstGame}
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

let known: readonly PastMistake[] = [];
const MapSheet = (): JSX.Element => <LessonMap mistakes={known} />;

/** Once the mistakes are read, as they may come first and would push the lessons down. */
export async function openLessonMap(): Promise<void> {
  known = await ownMistakes();
  openSheet(MapSheet);
}

/** A newcomer goes straight to the first lesson. */
export async function openLearning(): Promise<void> {
  const isNewcomer =
    Object.keys(store.learning.load().stars).length === 0 && (await ownMistakes()).length === 0;
  if (isNewcomer) openLesson(LESSONS[0].id);
  else await openLessonMap();
}
