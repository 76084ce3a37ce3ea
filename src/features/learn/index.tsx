import { findLesson, LESSONS } from '../../coach/lessons';
import type { Routes } from '../../shell/routes';
import type { Services } from '../../shell/services';
import { openLesson, openLinkedLesson } from './lesson';
import { LessonMap } from './LessonMap';
import { Rules } from './Rules';

type Learn = Pick<Routes, 'lesson' | 'lessons' | 'linkedLesson' | 'rules' | 'tutorial'>;

export function learnFeature(services: Services): Learn {
  const { navigation, settings, store } = services;
  const openMap = (): void => navigation.open({ name: 'lessons', address: ['lessons'], Sheet: LessonMap });
  return {
    lesson: (id, run) => void openLesson(services, id, run),
    linkedLesson: (id) => openLinkedLesson(services, id),
    lessons: openMap,
    rules: () => navigation.open({ name: 'rules', address: ['rules'], Sheet: Rules }),
    /** A newcomer goes straight to their first lesson. */
    tutorial() {
      if (Object.keys(store.learning.load().stars).length > 0) openMap();
      else openLesson(services, (findLesson(settings.peek().firstLesson) ?? LESSONS[0]).id);
    },
  };
}
