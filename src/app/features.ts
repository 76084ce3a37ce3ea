// Loaded once the table is playable: see later.ts.
import { openLearning, openLessonMap } from './learn/LessonMap';
import { openRules } from './learn/Rules';
import { prepareDeal } from './play/deals';
import { tidyUpGames } from './play/ending';
import { openCalendar, playToday } from './results/Daily';
import { openStatistics } from './results/Statistics';
import { openGames } from './sheets/Games';
import { openNewGame } from './sheets/NewGame';
import { openSettings } from './sheets/Settings';

export { askHint } from './help/hint';
export { remarkOn } from './help/remarks';
export { askSolution, rewind } from './help/solution';
export { openLinkedLesson } from './learn/lesson';
export { recordWin } from './play/ending';
export { newGame } from './play/new-game';
export { lookForMistake } from './review/analysis';
export { reviewSession } from './review/review';
export { install } from './sheets/Install';
export { openShare } from './sheets/Share';
export { openShortcuts } from './sheets/Shortcuts';

const PAGES = {
  calendar: openCalendar,
  daily: playToday,
  games: openGames,
  lessons: openLessonMap,
  new: openNewGame,
  rules: openRules,
  settings: openSettings,
  stats: openStatistics,
  tutorial: openLearning,
};

/** The names that `?page=` takes. */
export type Page = keyof typeof PAGES;

export const isPage = (name: string): name is Page => Object.hasOwn(PAGES, name);

export const openPage = (page: Page): void => void PAGES[page]();

export function warmUp(): void {
  prepareDeal();
  void tidyUpGames();
  // Only once installed: some browsers put the question to the player.
  if (matchMedia('(display-mode: standalone)').matches) void navigator.storage.persist();
}
