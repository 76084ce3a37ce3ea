import { batch, computed, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { SceneName } from '../scenes/ports';
import { type Activity, watched } from './activity';

/** Whether the art has loaded and the address has been read. */
export const booted = signal(false);
const inMenu = signal(false);
/** The player's game. */
export const mainActivity = signal<Activity | undefined>();
/** A lesson or a review. It borrows the table, and leaves the player's game as it is. */
const sideTrip = signal<{ activity: Activity; leave: () => void } | undefined>();
export const sheets = signal<readonly ComponentType[]>([]);
/** The player's game, once it is won and its last card has landed. */
export const celebrated = signal<Activity | undefined>();

export const activity = computed(() => sideTrip.value?.activity ?? mainActivity.value);

export const scene = computed((): SceneName => {
  const main = mainActivity.value;
  if (!booted.value) return 'boot';
  if (sideTrip.value) return 'table';
  if (inMenu.value || !main) return 'menu';
  return celebrated.value === main && watched(main.game).status === 'won' ? 'win' : 'table';
});

/** Whether the player's own game is in front, with nothing over it. */
export const atOwnTable = computed(
  () => scene.value === 'table' && !sideTrip.value && sheets.value.length === 0,
);

export function openSheet(sheet: ComponentType): void {
  if (!sheets.value.includes(sheet)) sheets.value = [...sheets.value, sheet];
}

export function closeSheet(): void {
  sheets.value = sheets.value.slice(0, -1);
}

export function openMenu(): void {
  inMenu.value = true;
}

/** Puts a lesson or a review on the table. `leave` is what the Back button does. */
export function startSideTrip(visitor: Activity, leave: () => void = endSideTrip): void {
  batch(() => {
    sheets.value = [];
    sideTrip.value = { activity: visitor, leave };
  });
}

/** Back to where the player was: the menu, or the game. */
export function endSideTrip(): void {
  sideTrip.value = undefined;
}

export function showOwnTable(): void {
  batch(() => {
    sheets.value = [];
    sideTrip.value = undefined;
    inMenu.value = false;
  });
}

/** What the Back button closes, from the last. */
export const layers = computed((): (() => void)[] => [
  ...(inMenu.value && mainActivity.value ? [showOwnTable] : []),
  ...(sideTrip.value ? [sideTrip.value.leave] : []),
  ...sheets.value.map(() => closeSheet),
]);
