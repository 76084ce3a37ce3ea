import { computed, effect, signal, untracked } from '@preact/signals';
import { DECK } from '../engine';
import { cardIndex } from '../locales';
import type { StageView } from '../scenes/ports';
import { spoken } from '../ui/text';
import { sounds } from './audio';
import { activity, celebrated, mainActivity, scene } from './navigation';
import { settings } from './store';
import { held, play, sendHome, tap } from './table-input';
import { device, geometry, heroBox, pace } from './viewport';

/** From 0 to 1. */
export const loadedShare = signal(0.1);
export const cardsMoving = signal(true);

const indices = computed(() => spoken(() => DECK.map(cardIndex)));

const view = computed((): StageView => {
  const { back, fourColour } = settings.value;
  const { game, marks } = activity.value ?? {};
  const move = marks?.value?.move;
  const ghost = move?.type === 'card' ? move : undefined;
  return {
    ...device.value,
    scene: scene.value,
    pace: pace.value,
    look: { back, fourColour, indices: indices.value },
    hero: heroBox.value,
    table: game && geometry.value && { game, geometry: geometry.value, held: held.value, ghost },
  };
});

/** The Win scene waits for the last card to land. */
function noteMotion(moving: boolean): void {
  cardsMoving.value = moving;
  const main = mainActivity.peek();
  if (moving || scene.peek() !== 'table' || activity.peek() !== main) return;
  celebrated.value = main?.game.status === 'won' ? main : undefined;
  if (celebrated.peek()) sounds?.play('win');
}

/** Loads Phaser and the art, then keeps the canvas in step with the page. */
export async function startStage(host: HTMLElement): Promise<void> {
  const { createStage } = await import('../scenes');
  loadedShare.value = 0.5;
  await new Promise<void>((loaded, failed) => {
    const stage = createStage(host, {
      loading: (share) => (loadedShare.value = 0.5 + share / 2),
      loadFailed: failed,
      loaded() {
        effect(() => {
          const shown = view.value;
          untracked(() => stage.show(shown));
        });
        loaded();
      },
      moving: noteMotion,
      shown: (events) => sounds?.playEvents(events),
      dealing: () => sounds?.play('deal'),
      play,
      tap,
      sendHome,
    });
  });
}
