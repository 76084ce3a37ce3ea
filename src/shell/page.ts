import { effect } from '@preact/signals';
import { watched } from '../table/watched';
import { language } from '../ui/text';
import { addGrain, applyTheme } from '../ui/theme';
import type { Services } from './services';

/** Keeps the `<html>` element true: scripts read its attributes, and the style sheets its variables. */
export function watchPage({ settings, navigation, stage, viewport }: Services): void {
  const { activity, scene } = navigation;
  const { dockHeight, geometry, shape } = viewport;
  const { cardsMoving } = stage;
  const root = document.documentElement;
  addGrain();
  effect(() => applyTheme(settings.value));
  effect(() => void (root.lang = language.value));
  effect(() => void Object.assign(root.dataset, { scene: scene.value, shape: shape.value }));
  effect(() => void root.toggleAttribute('data-idle', !cardsMoving.value));
  effect(() => {
    if (activity.value) root.dataset.status = watched(activity.value.game).status;
    else delete root.dataset.status;
  });
  effect(() => {
    if (!geometry.value) return;
    const { slots, card } = geometry.value;
    root.style.setProperty('--board-width', `${slots.t7.x + card.width - slots.t1.x}px`);
    root.style.setProperty('--card-width', `${card.width}px`);
    root.style.setProperty('--dock-height', `${dockHeight.value}px`);
  });
}
