import { effect } from '@preact/signals';
import { h, render } from 'preact';
import { excerpt, type Link, parseLink } from '../engine';
import { DEFAULT_LANGUAGE, isLanguage } from '../locales';
import { keepFocus } from '../ui/keep-focus';
import { speak } from '../ui/text';
import { forgetLink, watchBackButton } from './address';
import { loadSounds } from './audio';
import { watchInstallPrompt } from './install';
import { watchKeys } from './keys';
import { loadFeatures } from './later';
import { booted } from './navigation';
import { showFault } from './notices';
import { registerOffline } from './offline';
import { watchPage } from './page';
import { watchClock } from './play/current';
import { openLinkedGame, resumeLastGame } from './play/opening';
import { App } from './screens/App';
import { bootFailed } from './screens/BootScreen';
import { cardsMoving, startStage } from './stage';
import { settings } from './store';
import { watchTable } from './table-input';
import { stageHost, watchDevice } from './viewport';

const cannotLoad = (): void => showFault({ key: 'game.fault.load' });

async function chooseLanguage(linked: string | undefined): Promise<void> {
  const wanted = [linked ?? '', settings.value.language].find(isLanguage) ?? DEFAULT_LANGUAGE;
  if (wanted !== DEFAULT_LANGUAGE) await speak(wanted);
}

async function follow(target: Link['target']): Promise<void> {
  if (target.ok && target.value?.type === 'game') return openLinkedGame(target.value);
  const page = new URLSearchParams(location.search).get('page');
  const lesson = target.ok && target.value?.type === 'lesson' ? target.value.id : undefined;
  resumeLastGame();
  if (!target.ok) showFault({ key: 'game.fault.link' }, target.error);
  if (lesson !== undefined) return (await loadFeatures()).openLinkedLesson(lesson);
  if (page === null) return forgetLink();
  const features = await loadFeatures();
  forgetLink();
  if (features.isPage(page)) features.openPage(page);
  else
    showFault({ key: 'game.fault.link' }, { key: 'settings.unknownPage', values: { text: excerpt(page) } });
}

/** Once the first screen has come to rest, so that nothing competes with it. */
function loadTheRest(): void {
  const stop = effect(() => {
    if (cardsMoving.value) return;
    stop();
    // None of these is needed to play: each is asked for again when it is wanted, or done without.
    void Promise.allSettled([
      registerOffline(),
      loadSounds(),
      loadFeatures().then((features) => features.warmUp()),
    ]);
  });
}

export async function start(): Promise<void> {
  const app = document.getElementById('app') as HTMLElement;
  const link = parseLink(location.search);
  watchDevice();
  watchPage();
  watchInstallPrompt();
  app.replaceChildren();
  keepFocus(app);
  render(h(App, {}), app);
  try {
    await Promise.all([startStage(stageHost), chooseLanguage(link.language).catch(cannotLoad)]);
  } catch {
    bootFailed.value = true;
    return;
  }
  watchTable();
  watchClock();
  watchKeys();
  await follow(link.target).catch(cannotLoad);
  cardsMoving.value = true;
  booted.value = true;
  watchBackButton();
  loadTheRest();
}
