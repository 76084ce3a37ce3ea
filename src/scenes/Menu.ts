import { ACE, cardOf, clamp, JACK, KING, QUEEN } from '../engine';
import { centreOf } from '../view/rect';
import { CardSprite } from './card-sprite';
import type { Part } from './deck';
import type { StageView } from './ports';
import { type Backstage, StageScene } from './stage-scene';

/** The two at the ends lie face down, and show the player's chosen back. */
export const HAND = [cardOf(ACE, 0), cardOf(KING, 3), cardOf(QUEEN, 2), cardOf(JACK, 0), cardOf(ACE, 1)];
/** Any wider, and slivers of the covered indices would show. */
const SPREAD_DEGREES = 10.4;
const OPEN_MS = 700;

/** A hand of cards that opens above the title. */
export class Menu extends StageScene {
  private sprites: CardSprite[] = [];
  private readonly fan = { open: 0 };
  private pivot = { x: 0, y: 0, radius: 0 };

  constructor(backstage: Backstage) {
    super('menu', backstage);
  }

  get moving(): boolean {
    return this.sprites.length > 0 && this.fan.open < 1;
  }

  override get parts(): Part[] {
    return ['back', 'shadow', ...HAND.slice(1, -1)];
  }

  create(): void {
    this.sprites = [];
  }

  show({ hero, pixelRatio, look, pace }: StageView): void {
    if (!hero) return;
    const width = Math.round(clamp(Math.min(hero.width / 3.75, hero.height / 1.95), 24, 240) * pixelRatio);
    const height = Math.round(width * 1.44);
    const deck = this.deck('menu');
    deck.repaint({ width, height, compact: false, onePip: false, strip: 0.35, index: 0.3 }, look);
    const radius = width * 3.1;
    const centre = centreOf(hero);
    // The outer cards hang lower than the middle one.
    this.pivot = { x: centre.x * pixelRatio, y: centre.y * pixelRatio - height * 0.11 + radius, radius };
    if (this.sprites.length > 0) return;
    this.sprites = HAND.map((card) => new CardSprite(this, deck, card));
    this.fan.open = pace > 0 ? 0 : 1;
    this.tweens.add({ targets: this.fan, open: 1, duration: OPEN_MS * pace, ease: 'Cubic.easeOut' });
  }

  override update(): void {
    const { x, y, radius } = this.pivot;
    for (const [index, sprite] of this.sprites.entries()) {
      const place = index - (HAND.length - 1) / 2;
      const angle = place * SPREAD_DEGREES * this.fan.open;
      const radians = (angle * Math.PI) / 180;
      Object.assign(sprite.pose, {
        x: x + radius * Math.sin(radians),
        y: y - radius * Math.cos(radians),
        angle,
      });
      sprite.side.up = Number(Math.abs(place) < 2);
      sprite.depth = 2 - Math.abs(place);
      sprite.draw();
    }
  }
}
