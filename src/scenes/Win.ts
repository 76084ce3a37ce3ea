import { DECK, FOUNDATION_IDS, KING, rankOf } from '../engine';
import { centreOf } from '../view/rect';
import { CardSprite } from './card-sprite';
import { type Arena, CASCADE_MS, cascadePose, isBuried, launchOrder, stirs } from './cascade';
import { drawsSlowly } from './deck';
import type { StageView } from './ports';
import { type Backstage, StageScene } from './stage-scene';
import { deviceSize } from './table/device-size';

/** The card itself, then the fading copies that trail it. */
const ECHO_ALPHAS = [1, 0.4, 0.2, 0.08];
const ECHO_LAG_MS = 26;
const SPIN_DEGREES = 50;

export class Win extends StageScene {
  private trails: CardSprite[][] = [];
  private arena?: Arena;
  /** The clock at the last frame, unless every card must be placed anew. */
  private drawnAt?: number;
  private readonly clock = { now: 0 };

  constructor(backstage: Backstage) {
    super('win', backstage);
  }

  get moving(): boolean {
    return this.clock.now < CASCADE_MS;
  }

  create(): void {
    const alphas = drawsSlowly(this.game) ? ECHO_ALPHAS.slice(0, 1) : ECHO_ALPHAS;
    this.trails = DECK.map((card) => alphas.map(() => new CardSprite(this, this.deck('table'), card)));
    this.clock.now = 0;
    this.tweens.add({ targets: this.clock, now: CASCADE_MS, duration: CASCADE_MS });
    const signal = this.lifetime();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => this.skipToEnd(), { signal });
  }

  show({ table, hero, width, height, pixelRatio, look, pace }: StageView): void {
    if (!table) return;
    this.drawnAt = undefined;
    if (pace === 0) this.skipToEnd();
    const { card, slots } = table.geometry;
    const size = deviceSize(card, pixelRatio);
    this.deck('table').repaint(size, look);
    const room = hero ?? { x: 0, y: 0, width, height };
    const outer = (Math.min(room.width, room.height) / 2) * pixelRatio;
    const scale = Math.min(1, (outer * 0.44) / size.height);
    const { x, y } = centreOf(room);
    this.arena = {
      width: width * pixelRatio,
      floor: (room.y + room.height) * pixelRatio - size.height / 2,
      cardWidth: size.width,
      spin: drawsSlowly(this.game) ? 0 : SPIN_DEGREES,
      homes: FOUNDATION_IDS.map((pile) => ({
        x: slots[pile].x * pixelRatio + size.width / 2,
        y: slots[pile].y * pixelRatio + size.height / 2,
      })),
      wreath: { x: x * pixelRatio, y: y * pixelRatio, radius: outer - size.height * scale * 0.55, scale },
    };
  }

  override update(): void {
    if (!this.arena) return;
    const since = this.drawnAt;
    for (const [card, trail] of this.trails.entries()) {
      if (since !== undefined && !stirs(card, since - trail.length * ECHO_LAG_MS, this.clock.now)) continue;
      for (const [echo, sprite] of trail.entries()) {
        const { x, y, angle, scale, phase } = cascadePose(
          card,
          this.clock.now - echo * ECHO_LAG_MS,
          this.arena,
        );
        Object.assign(sprite.pose, { x, y, angle });
        sprite.side.up = 1;
        sprite.scale = scale;
        const inSight = echo === 0 ? !isBuried(card, this.clock.now) : phase === 'bouncing';
        sprite.alpha = inSight ? ECHO_ALPHAS[echo] : 0;
        sprite.castsShadow = echo === 0 && phase !== 'waiting' && !drawsSlowly(this.game);
        const inFlight = KING + (launchOrder(card) + 1) * ECHO_ALPHAS.length - echo;
        sprite.depth = phase === 'waiting' ? rankOf(card) : inFlight;
        sprite.draw();
      }
    }
    this.drawnAt = this.clock.now;
  }

  private skipToEnd(): void {
    this.tweens.killAll();
    this.clock.now = CASCADE_MS;
  }
}
