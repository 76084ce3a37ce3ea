import type { GameObjects, Scene } from 'phaser';
import type { Card } from '../engine';
import type { Deck, Part } from './deck';

/** A card's centre in device pixels, its tilt in degrees, and how far it is off the felt, from 0 to 1. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
  lift: number;
}

const LIFT_GROWTH = 0.07;
/** In card widths, when fully lifted. */
const SHADOW_DROP = 0.1;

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
  /** Only its left edge shows. */
  fanned = false;
  private readonly shadow: GameObjects.Image;
  private readonly face: GameObjects.Image;

  constructor(
    scene: Scene,
    private readonly deck: Deck,
    public card: Card,
  ) {
    this.shadow = scene.add.image(0, 0, '__DEFAULT');
    this.face = scene.add.image(0, 0, '__DEFAULT');
  }

  draw(): void {
    const { face, shadow } = this;
    face.visible = this.alpha > 0;
    shadow.visible = face.visible && this.castsShadow;
    if (!face.visible) return;
    const { angle, lift } = this.pose;
    const turn = this.side.up < 1 ? Math.sin(this.side.up * Math.PI) : 0;
    const height = this.scale * (1 + LIFT_GROWTH * Math.max(lift, turn));
    const width = height * Math.abs(Math.cos(this.side.up * Math.PI));
    const front: Part = this.fanned ? `fanned-${this.card}` : this.card;
    this.dress(face, this.side.up > 0.5 ? front : 'back', 2 * this.depth + 1);
    this.dress(shadow, 'shadow', 2 * this.depth);
    // On whole pixels a card is sharp, and is copied rather than resampled.
    const x = Math.round(this.pose.x - face.width / 2) + face.width / 2;
    const y = Math.round(this.pose.y - face.height / 2) + face.height / 2;
    face.setPosition(x, y).setAngle(angle).setScale(width, height).setAlpha(this.alpha);
    shadow
      .setPosition(x, y + face.width * SHADOW_DROP * lift)
      .setAngle(angle)
      .setScale(width, height);
  }

  private dress(image: GameObjects.Image, part: Part, depth: number): void {
    const frame = this.deck.frame(part);
    if (image.frame !== frame) image.setFrame(frame);
    if (image.depth !== depth) image.setDepth(depth);
  }
}
