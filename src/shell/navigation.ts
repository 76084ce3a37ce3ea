import { batch, computed, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { SceneName } from '../scenes/ports';
import type { Activity } from '../table/activity';
import { watched } from '../table/watched';
import type { Address } from './routes';

/** What lies over the player's game: the menu, a sheet, or a visitor such as a lesson or a review. */
export interface Layer {
  /** A layer takes the place of any other of its name. */
  readonly name: string;
  readonly Sheet?: ComponentType;
  /** It borrows the table, and leaves the player's game as it is. */
  readonly visitor?: Activity;
  /** Opens it again after a reload. Plain data only. */
  readonly address?: Address;
}

const MENU: Layer = { name: 'menu' };

/** Where the player is: a stack of layers over their game. Back closes the top one. */
export class Navigation {
  /** Whether the art has loaded and the address has been read. */
  readonly booted = signal(false);
  readonly layers = signal<readonly Layer[]>([]);
  /** The player's game. */
  readonly own = signal<Activity | undefined>(undefined);
  /** The player's game, once it is won and its last card has landed. */
  readonly celebrated = signal<Activity | undefined>(undefined);
  /** The last layer that hides all those under it. */
  private readonly floor = computed(() => this.layers.value.filter(({ Sheet }) => !Sheet).at(-1));

  readonly visiting = computed(() => this.floor.value?.visitor !== undefined);
  readonly activity = computed(() => this.floor.value?.visitor ?? this.own.value);

  /** Those in sight, the front one last. */
  readonly sheets = computed(() => {
    const [layers, floor] = [this.layers.value, this.floor.value];
    return layers.slice(floor ? layers.indexOf(floor) + 1 : 0);
  });

  readonly scene = computed((): SceneName => {
    const own = this.own.value;
    if (!this.booted.value) return 'boot';
    if (this.visiting.value) return 'table';
    if (this.floor.value || !own) return 'menu';
    return this.celebrated.value === own && watched(own.game).status === 'won' ? 'win' : 'table';
  });

  /** Whether the player's own game is in front, with nothing over it. */
  readonly atOwnTable = computed(() => this.scene.value === 'table' && this.layers.value.length === 0);

  /** What a reload opens again: the visitor on the table, and the way back from it. */
  readonly places = computed((): (Address | 'menu')[] => {
    const [layers, floor] = [this.layers.value, this.floor.value];
    if (!floor?.visitor) return [];
    return layers
      .slice(0, layers.indexOf(floor) + 1)
      .flatMap((layer): (Address | 'menu')[] =>
        layer === MENU ? ['menu'] : layer.address ? [layer.address] : [],
      );
  });

  setOwnActivity(activity: Activity | undefined): void {
    this.own.peek()?.dispose();
    this.own.value = activity;
  }

  readonly open = (layer: Layer): void =>
    this.keep([...this.layers.peek().filter(({ name }) => name !== layer.name), layer]);

  readonly back = (): void => this.keep(this.layers.peek().slice(0, -1));

  /** With no game, the menu is all there is, and Back leaves the page. */
  readonly openMenu = (): void => this.keep(this.own.peek() ? [MENU] : []);

  readonly showOwnTable = (): void => this.keep([]);

  /** The win screen waits for the last card to land. */
  readonly cardsAtRest = (): void => {
    const own = this.own.peek();
    if (this.scene.peek() !== 'table' || this.visiting.peek()) return;
    this.celebrated.value = own?.game.status === 'won' ? own : undefined;
  };

  private keep(layers: readonly Layer[]): void {
    const closed = this.layers.peek().filter((layer) => !layers.includes(layer));
    batch(() => {
      this.layers.value = layers;
      for (const { visitor } of closed) visitor?.dispose();
    });
  }
}
