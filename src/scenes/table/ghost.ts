import type { Scene } from 'phaser';
import { after, type CardMove, play, type Position } from '../../engine';
import type { Geometry } from '../../view/geometry';
import { layoutOf } from '../../view/layout';
import { CardSprite } from '../card-sprite';
import type { Deck } from '../deck';
import { deviceCentre } from './device-size';
import { IN_HAND } from './motion';

const GLIDE_MS = 650;
const PAUSE_MS = 350;
const TILT = -5;

/**
 * A copy of a card that makes a move twice, then leaves the table still. It is opaque, or the ranks beneath would
 * print through it: its tilt and its height tell it from the real one.
 */
export class Ghost {
  private readonly sprite: CardSprite;
  private shown = '';

  constructor(
    private readonly scene: Scene,
    deck: Deck,
  ) {
    this.sprite = Object.assign(new CardSprite(scene, deck, 0), {
      depth: IN_HAND,
      alpha: 0,
    });
    this.sprite.side.up = 1;
  }

  draw(): void {
    this.sprite.draw();
  }

  show(
    move: CardMove | undefined,
    position: Position,
    geometry: Geometry,
    pixelRatio: number,
    pace: number,
  ): void {
    const legal = move && pace > 0 && play(position, move).ok ? move : undefined;
    const path = legal
      ? [position, after(position, [legal])].map((at) =>
          deviceCentre(layoutOf(at, geometry).spots[legal.card], pixelRatio),
        )
      : [];
    if (JSON.stringify(path) === this.shown) return;
    this.shown = JSON.stringify(path);
    const { sprite } = this;
    this.scene.tweens.killTweensOf(sprite.pose);
    sprite.alpha = 0;
    if (!legal) return;
    sprite.card = legal.card;
    Object.assign(sprite.pose, path[0], { angle: 0, lift: 0 });
    this.scene.tweens.add({
      targets: sprite.pose,
      ...path[1],
      angle: TILT,
      lift: 1,
      delay: PAUSE_MS,
      duration: GLIDE_MS * pace,
      hold: PAUSE_MS,
      repeat: 1,
      completeDelay: PAUSE_MS,
      ease: 'Cubic.easeInOut',
      onStart: () => (sprite.alpha = 1),
      onComplete: () => (sprite.alpha = 0),
    });
  }
}
