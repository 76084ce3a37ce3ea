import { findLesson, LESSONS } from '../../coach/lessons';
import type { Routes } from '../../shell/routes';
import type { LaterServices } from '../../shell/services';
import type { PastMistake } from '../../storage/results';
import { openLesson, openLinkedLesson } from './lesson';
import { LessonMap } from './LessonMap';
import { ownMistakes } from './own-mistakes';
import { Rules } from './Rules';

type Learn = Pick<Routes, 'lesson' | 'lessons' | 'linkedLesson' | 'rules' | 'tutorial'>;

export function learnFeature(services: LaterServices): Learn {
  const { errands, navigation, store } = services;
  // They are read first, as they may head the map and would push the lessons down.
  const readMistakes = (): Promise<PastMistake[]> => errands.run(() => ownMistakes(services));

  function openMap(known: readonly PastMistake[]): void {
    navigation.open({
      name: 'lessons',
      address: ['lessons'],
      Sheet: () => <LessonMap services={services} known={known} />,
    });
  }

  return {
    lesson: (id, run) => void openLesson(services, id, run),
    linkedLesson: (id) => openLinkedLesson(services, id),
    lessons: async () => openMap(await readMistakes()),
    rules: () => navigation.open({ name: 'rules', address: ['rules'], Sheet: Rules }),
    /** A newcomer goes straight to the first lesson. */
    async tutorial() {
      const mistakes = await readMistakes();
      const isNewcomer = Object.keys(store.learning.load().stars).length === 0 && mistakes.length === 0;
      if (isNewcomer)
        openLesson(services, (findLesson(services.settings.peek().firstLesson) ?? LESSONS[0]).id);
      else openMap(mistakes);
    },
  };
}
