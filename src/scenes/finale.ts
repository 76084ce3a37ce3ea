import type { Scene } from 'phaser';
import { clamp, DECK, FOUNDATION_IDS, KING, rankOf } from '../engine';
import { FINALES } from '../view/appearance';
import { CardSprite } from './card-sprite';
import { launchOrder } from './cascade';
import { type Deck, drawsSlowly } from './deck';
import type { StageView, TableView } from './ports';
import { deviceCentre, deviceSize } from './table/device-size';
import { DANCES } from './finales/dances';
import { type Dance, eased, type Floor } from './finales/figures';
import { Prints } from './finales/prints';

/** Prints follow the clock rather than the frames, so that a slow device leaves the same trail. */
const PRINT_GAP_MS = 24;
const FADE_MS = 500;
/** The room kept for the title, in its font's size, which the style sheet takes from the screen's shorter side. */
const TITLE = { width: 5.2, height: 2.1 };

function floorOf(view: StageView, { geometry }: TableView, spins: boolean): Floor {
  const { pixelRatio } = view;
  const { x, y, width, height } = view.hero ?? { x: 0, y: 0, ...view };
  const em = clamp(0.08 * Math.min(view.width, view.height), 28, 48) * pixelRatio;
  return {
    width: view.width * pixelRatio,
    height: view.height * pixelRatio,
    card: deviceSize(geometry.card, pixelRatio),
    homes: FOUNDATION_IDS.map((pile) =>
      deviceCentre({ ...geometry.slots[pile], ...geometry.card }, pixelRatio),
    ),
    room: { x: x * pixelRatio, y: y * pixelRatio, width: width * pixelRatio, height: height * pixelRatio },
    title: { width: TITLE.width * em, height: TITLE.height * em },
    spins,
  };
}

/** One finale, from its first card to its last picture. */
export class Show {
  private readonly dance: Dance;
  private readonly sprites: CardSprite[];
  private floor?: Floor;
  private prints?: Prints;
  private printedAt = 0;

  constructor(
    private readonly scene: Scene,
    private readonly deck: Deck,
    { finale }: StageView,
    { game }: TableView,
  ) {
    this.dance = DANCES[finale === 'varied' ? FINALES[game.plays.length % FINALES.length] : finale];
    this.sprites = DECK.map((card) => new CardSprite(scene, deck, card));
  }

  get duration(): number {
    return this.dance.duration;
  }

  fit(view: StageView, table: TableView): void {
    const floor = floorOf(view, table, !drawsSlowly(this.scene.game));
    if (floor.width !== this.floor?.width || floor.height !== this.floor.height) this.clear();
    this.floor = floor;
    this.deck.repaint(deviceSize(table.geometry.card, view.pixelRatio), view.look);
  }

  draw(clock: number): void {
    const { dance, floor } = this;
    if (!floor) return;
    this.print(clock, floor);
    for (const sprite of this.sprites) {
      const { x, y, angle, scale, alpha, up, waiting } = dance.figure(sprite.card, clock, floor);
      Object.assign(sprite.pose, { x, y, angle });
      Object.assign(sprite, { scale, alpha });
      sprite.side.up = up;
      sprite.castsShadow = !waiting && alpha === 1 && (floor.spins || clock >= dance.duration);
      sprite.depth = waiting ? rankOf(sprite.card) : KING + 1 + launchOrder(sprite.card);
      sprite.draw();
    }
  }

  clear(): void {
    this.prints?.remove();
    this.prints = undefined;
  }

  private print(clock: number, floor: Floor): void {
    const { figure, printsUntil } = this.dance;
    if (printsUntil === undefined || clock >= printsUntil + FADE_MS) return this.clear();
    this.prints ??= new Prints(this.scene.game.canvas);
    this.prints.fadeTo(1 - eased(clock - printsUntil, FADE_MS));
    for (; this.printedAt < Math.min(clock, printsUntil); this.printedAt += PRINT_GAP_MS)
      for (const card of DECK) {
        const at = figure(card, this.printedAt, floor);
        if (at.alpha && !at.waiting)
          this.prints.add(this.deck.frame(card).source.image as HTMLCanvasElement, at);
      }
  }
}
