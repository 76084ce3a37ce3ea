import type { GameObjects, Scene } from 'phaser';
import type { Card } from '../engine';
import type { Deck } from './deck';

/** A card's centre in device pixels, its tilt in degrees, and how far it is off the felt, from 0 to 1. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
  lift: number;
}

const LIFT_GROWTH = 0.07;

/** A card and its shadow. Whoever owns it changes `pose` and `side`, then calls `draw`. */
export class CardSprite {
  readonly pose: Pose = { x: 0, y: 0, angle: 0, lift: 0 };
  /** From 0, face down, to 1, face up. */
  readonly side = { up: 0 };
  scale = 1;
  depth = 0;
  alpha = 1;
  /** Shadows would add up to black under a squared pile. */
  castsShadow = true;
  private readonly shadow: GameObjects.Image;
  private readonly face: GameObjects.Image;

  constructor(
    scene: Scene,
    private readonly deck: Deck,
    public card: Card,
  ) {
    this.shadow = scene.add.image(0, 0, deck.key('shadow'));
    this.face = scene.add.image(0, 0, deck.key('back'));
  }

  draw(): void {
    const { x, y, angle, lift } = this.pose;
    const turn = Math.sin(this.side.up * Math.PI);
    const height = this.scale * (1 + LIFT_GROWTH * Math.max(lift, turn));
    const width = height * Math.abs(Math.cos(this.side.up * Math.PI));
    this.place(this.face, this.deck.key(this.side.up > 0.5 ? this.card : 'back'), 2 * this.depth + 1);
    this.place(this.shadow, this.deck.key('shadow'), 2 * this.depth);
    const drop = this.face.width * 0.1 * lift;
    this.face.setPosition(x, y).setAngle(angle).setScale(width, height).setAlpha(this.alpha);
    this.shadow
      .setPosition(x, y + drop)
      .setAngle(angle)
      .setScale(width, height);
    this.shadow.setAlpha(this.castsShadow ? this.alpha : 0);
  }

  private place(image: GameObjects.Image, key: string, depth: number): void {
    // Compared as objects: a repainted deck has new textures under the same keys.
    if (image.texture !== image.scene.textures.get(key)) image.setTexture(key);
    if (image.depth !== depth) image.setDepth(depth);
  }
}
