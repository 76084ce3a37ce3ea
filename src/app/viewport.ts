import { computed, signal } from '@preact/signals';
import { PACES } from '../view/appearance';
import { geometryOf, shapeOf } from '../view/geometry';
import type { Rect } from '../view/rect';
import { activity, mainActivity } from './navigation';
import { settings } from './store';

export const stageHost = document.getElementById('stage') as HTMLElement;
const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

function readDevice(): {
  width: number;
  height: number;
  pixelRatio: number;
  still: boolean;
  hidden: boolean;
} {
  const { width, height } = stageHost.getBoundingClientRect();
  return { width, height, pixelRatio: devicePixelRatio, still: lessMotion.matches, hidden: document.hidden };
}

export const device = signal(readDevice());
export const shape = computed(() => shapeOf(device.value.width, device.value.height));
export const pace = computed(() => (device.value.still ? 0 : PACES[settings.value.speed]));

/** Boxes that the screens measure. */
export const boardBox = signal<Rect | undefined>();
export const dockBox = signal<Rect | undefined>();
export const heroBox = signal<Rect | undefined>();

export const dockHeight = computed(() => dockBox.value?.height ?? 0);

export const geometry = computed(
  () =>
    boardBox.value &&
    geometryOf({
      shape: shape.value,
      area: boardBox.value,
      reserved: dockHeight.value,
      talkative: activity.value !== mainActivity.value,
      pixelRatio: device.value.pixelRatio,
      leftHanded: settings.value.leftHanded,
    }),
);

export function watchDevice(): void {
  const update = (): void => void (device.value = readDevice());
  // A window dragged to another screen changes its pixel ratio without changing size.
  const watchRatio = (): void => {
    update();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
      once: true,
    });
  };
  watchRatio();
  // The event comes sooner, but iOS may send it before the new size is known.
  addEventListener('resize', update);
  new ResizeObserver(update).observe(stageHost);
  lessMotion.addEventListener('change', update);
  document.addEventListener('visibilitychange', update);
}
