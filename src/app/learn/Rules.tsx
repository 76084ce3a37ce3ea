import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import { findLesson, type LessonId } from '../../coach/lessons';
import { Button } from '../../ui/Button';
import { RulesPage } from '../../ui/learn/RulesPage';
import { Sheet } from '../../ui/Sheet';
import { t } from '../../ui/text';
import { closeSheet, openSheet } from '../navigation';
import { openLesson } from './lesson';

export function LessonLink({ id }: { id: LessonId }): JSX.Element {
  return (
    <Button look="link" icon={GraduationCap} action="lesson" onClick={() => openLesson(id)}>
      {t('rules.lesson', { title: t(findLesson(id)?.title.key ?? 'learn.lessons') })}
    </Button>
  );
}

function Rules(): JSX.Element {
  return (
    <Sheet title={t('game.action.rules')} onClose={closeSheet} tall>
      <RulesPage LessonLink={LessonLink} />
    </Sheet>
  );
}

export const openRules = (): void => openSheet(Rules);
