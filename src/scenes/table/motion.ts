import type { Scene } from 'phaser';
import { type Card, clamp, columnIndex, DECK, isColumn } from '../../engine';
import type { Layout, Spot } from '../../view/layout';
import type { Point } from '../../view/rect';
import { CardSprite } from '../card-sprite';
import { type Deck, drawsSlowly } from '../deck';
import { deviceCentre } from './device-size';

const MOVE_MS = 240;
const FLIP_MS = 220;
const DEAL_GAP_MS = 17;
const TRAIL_MS = 26;
/** Added to a card's depth in its pile. */
const IN_FLIGHT = 100;
export const IN_HAND = 200;

const sameSpot = (a: Spot | undefined, b: Spot): boolean => a?.x === b.x && a.y === b.y && a.pile === b.pile;

/** Makes the 52 sprites chase a layout. It knows no rule, and nothing waits for it. */
export class Motion {
  pixelRatio = 1;
  pace = 1;
  private readonly sprites: CardSprite[];
  private layout?: Layout;
  private rearranged = false;
  /** Where each card is, or is going. None for a card in hand. */
  private readonly goals = new Map<Card, Spot>();
  /** The poses and sides that a tween is changing. */
  private readonly busy = new Set<object>();
  /** The poses of the cards still to be dealt. The stock stands for them, so they are not drawn. */
  private readonly undealt = new Set<object>();

  constructor(
    private readonly scene: Scene,
    deck: Deck,
  ) {
    this.sprites = DECK.map((card) => new CardSprite(scene, deck, card));
  }

  get moving(): boolean {
    return this.busy.size > 0;
  }

  /** Only the cards on their way, unless one has set off or landed since the last frame. */
  draw(): void {
    for (const sprite of this.sprites) {
      if (this.undealt.has(sprite.pose)) continue;
      if (this.rearranged) {
        sprite.alpha = this.isCovered(sprite.card) ? 0 : 1;
        sprite.fanned = this.isFanned(sprite.card);
      }
      if (this.rearranged || this.isBusy(sprite) || !this.goals.has(sprite.card)) sprite.draw();
    }
    this.rearranged = false;
  }

  snap(layout: Layout): void {
    this.layout = layout;
    for (const spot of layout.spots) this.put(spot);
  }

  /** A card in flight turns from where it is. Those in `held` stay in hand. */
  chase(layout: Layout, held: readonly Card[] = []): void {
    this.layout = layout;
    this.rearranged = true;
    for (const spot of layout.spots) {
      if (held.includes(spot.card)) continue;
      const goal = this.goals.get(spot.card);
      if (this.pace === 0) this.put(spot);
      else if (!sameSpot(goal, spot)) this.travel(spot, goal?.pile !== spot.pile);
      else if (!this.busy.has(this.sprites[spot.card].pose)) this.rest(spot);
      if (goal?.faceUp !== spot.faceUp && this.pace > 0) this.flip(spot);
      this.goals.set(spot.card, spot);
    }
  }

  /** Row by row from the stock, as by hand. */
  deal(layout: Layout): void {
    this.snap(layout);
    if (this.pace === 0) return;
    const dealt = layout.spots
      .filter((spot) => isColumn(spot.pile))
      .sort((a, b) => a.depth - b.depth || columnIndex(a.pile) - columnIndex(b.pile));
    for (const [order, spot] of dealt.entries()) {
      const sprite = this.sprites[spot.card];
      Object.assign(sprite.pose, deviceCentre(layout.piles.stock.top, this.pixelRatio));
      sprite.side.up = 0;
      sprite.castsShadow = false;
      this.travel(spot, true, order * DEAL_GAP_MS);
      if (spot.faceUp) this.flip(spot, order * DEAL_GAP_MS + MOVE_MS / 3);
      this.undealt.add(sprite.pose);
      sprite.alpha = 0;
      sprite.draw();
    }
  }

  /** Moves a run towards the finger: its first card exactly, the others trailing. `to` is that card's centre. */
  carry(run: readonly Spot[], to: Point, elapsedMs: number): void {
    const ease = this.pace === 0 ? 1 : 1 - Math.exp(-elapsedMs / TRAIL_MS);
    let lead = { x: to.x * this.pixelRatio, y: to.y * this.pixelRatio };
    for (const [index, spot] of run.entries()) {
      const sprite = this.sprites[spot.card];
      if (this.goals.delete(spot.card)) this.halt(sprite);
      const { pose } = sprite;
      const follow = index === 0 ? 1 : ease;
      const speed = ((lead.x - pose.x) * follow) / this.pixelRatio / Math.max(elapsedMs, 8);
      pose.angle += ((this.pace === 0 ? 0 : clamp(speed * 9, -12, 12)) - pose.angle) * ease * 0.5;
      pose.lift += (1 - pose.lift) * ease;
      pose.x += (lead.x - pose.x) * follow;
      pose.y += (lead.y - pose.y) * follow;
      sprite.depth = IN_HAND + index;
      sprite.castsShadow = index === 0 || index === run.length - 1 || !drawsSlowly(this.scene.game);
      sprite.side.up = 1;
      lead = { x: pose.x, y: pose.y + ((run.at(index + 1)?.y ?? spot.y) - spot.y) * this.pixelRatio };
    }
  }

  /** A small "no" from cards that have nowhere to go. */
  shake(run: readonly Spot[]): void {
    if (this.pace === 0) return;
    for (const spot of run) {
      this.put(spot);
      const { pose } = this.sprites[spot.card];
      const ease = (time: number): number => Math.sin(time * 4 * Math.PI) * (1 - time);
      this.animate(pose, { x: pose.x + spot.width * this.pixelRatio * 0.12, duration: MOVE_MS, ease }, () =>
        this.put(this.goals.get(spot.card) ?? spot),
      );
    }
  }

  /** Most cards of the stock, waste and foundations lie right under another, and need no drawing. */
  private isCovered(card: Card): boolean {
    const goal = this.goals.get(card);
    const above = goal && this.layout?.piles[goal.pile].spots.at(goal.depth + 1);
    if (!above || goal.depth === 0 || !sameSpot(goal, above) || !this.goals.has(above.card)) return false;
    return !this.isBusy(this.sprites[card]) && !this.isBusy(this.sprites[above.card]);
  }

  private isFanned(card: Card): boolean {
    const goal = this.goals.get(card);
    const above = goal && this.layout?.piles[goal.pile].spots.at(goal.depth + 1);
    return above !== undefined && goal !== undefined && above.x > goal.x && this.goals.has(above.card);
  }

  private isBusy({ pose, side }: CardSprite): boolean {
    return this.busy.has(pose) || this.busy.has(side);
  }

  private put(spot: Spot): void {
    const sprite = this.sprites[spot.card];
    this.halt(sprite);
    Object.assign(sprite.pose, deviceCentre(spot, this.pixelRatio), { angle: 0, lift: 0 });
    sprite.side.up = Number(spot.faceUp);
    this.goals.set(spot.card, spot);
    this.rest(spot);
  }

  private rest(spot: Spot): void {
    const sprite = this.sprites[spot.card];
    sprite.depth = spot.depth;
    sprite.castsShadow = spot.depth === 0 || (spot.visible !== undefined && spot.pile !== 'stock');
  }

  private travel(spot: Spot, flies: boolean, delay = 0): void {
    const sprite = this.sprites[spot.card];
    const onStart = (): void => {
      if (this.undealt.delete(sprite.pose)) sprite.alpha = 1;
      if (flies || sprite.depth >= IN_FLIGHT) sprite.depth = IN_FLIGHT + spot.depth;
      sprite.castsShadow ||= spot.pile !== 'stock' && !drawsSlowly(this.scene.game);
    };
    if (delay === 0) onStart();
    const to = { ...deviceCentre(spot, this.pixelRatio), angle: 0, lift: 0 };
    this.animate(sprite.pose, { ...to, duration: MOVE_MS, delay, ease: 'Cubic.easeOut', onStart }, () =>
      this.land(spot),
    );
  }

  /** Cards that were put on this one while it flew must stay above it, and those still flying below. */
  private land(spot: Spot): void {
    this.rest(this.goals.get(spot.card) ?? spot);
    for (const goal of this.goals.values()) {
      if (goal.pile === spot.pile && goal.depth < spot.depth) this.sprites[goal.card].depth = goal.depth;
    }
  }

  private flip({ card, faceUp }: Spot, delay = 0): void {
    this.animate(this.sprites[card].side, {
      up: Number(faceUp),
      duration: FLIP_MS,
      delay,
      ease: 'Sine.easeInOut',
    });
  }

  private animate(
    target: object,
    { duration, delay = 0, ...tween }: { duration: number; delay?: number; [property: string]: unknown },
    done?: () => void,
  ): void {
    this.stop(target);
    this.busy.add(target);
    const onComplete = (): void => {
      this.busy.delete(target);
      this.rearranged = true;
      done?.();
    };
    const timing = { duration: duration * this.pace, delay: delay * this.pace };
    this.scene.tweens.add({ ...tween, ...timing, targets: target, onComplete });
  }

  private halt({ pose, side }: CardSprite): void {
    this.stop(pose);
    this.stop(side);
  }

  private stop(target: object): void {
    this.rearranged = true;
    this.undealt.delete(target);
    if (this.busy.delete(target)) this.scene.tweens.killTweensOf(target);
  }
}
