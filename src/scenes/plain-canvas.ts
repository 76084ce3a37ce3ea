import type { GameObjects, Renderer, Textures } from 'phaser';
import { newPen, type Pen } from './art';
import type { StageScene } from './stage-scene';

type Image = GameObjects.Image;

/** In whole pixels. */
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** An image as it was last drawn, in the box that it may have touched. */
interface Drawn extends Readonly<Box> {
  readonly frame: Textures.Frame;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly alpha: number;
  readonly depth: number;
  /** Neither tilted nor scaled, so that it is copied rather than resampled. */
  readonly upright: boolean;
  /** Any other image, once the scene is at rest, is resampled with care into this, and copied from there. */
  settled?: HTMLCanvasElement;
  /** The last frame in which it was visible. */
  seen: number;
}

const MAX_SETTLED_A_FRAME = 8;

const isSame = (was: Drawn, image: Image): boolean =>
  was.x === image.x &&
  was.y === image.y &&
  was.frame === image.frame &&
  was.depth === image.depth &&
  was.alpha === image.alpha &&
  was.rotation === image.rotation &&
  was.scaleX === image.scaleX &&
  was.scaleY === image.scaleY;

function noted(image: Image): Drawn {
  const { frame, x, y, rotation, scaleX, scaleY, alpha, depth } = image;
  const cos = Math.abs(Math.cos(rotation));
  const sin = Math.abs(Math.sin(rotation));
  const across = (frame.width * scaleX * cos + frame.height * scaleY * sin) / 2 + 1;
  const down = (frame.width * scaleX * sin + frame.height * scaleY * cos) / 2 + 1;
  const left = Math.floor(x - across);
  const top = Math.floor(y - down);
  const right = Math.ceil(x + across);
  const bottom = Math.ceil(y + down);
  const upright = rotation === 0 && scaleX === 1 && scaleY === 1;
  return { frame, x, y, rotation, scaleX, scaleY, alpha, depth, left, top, right, bottom, upright, seen: 0 };
}

function drawTurned(pen: Pen, { frame, x, y, rotation, scaleX, scaleY }: Drawn): void {
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  pen.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
  pen.drawImage(frame.source.image as HTMLCanvasElement, -frame.width / 2, -frame.height / 2);
  pen.resetTransform();
}

function settle(drawn: Drawn): void {
  const pen = newPen(drawn.right - drawn.left, drawn.bottom - drawn.top);
  drawTurned(pen, { ...drawn, x: drawn.x - drawn.left, y: drawn.y - drawn.top });
  drawn.settled = pen.canvas;
}

function draw(pen: Pen, drawn: Drawn): void {
  const { frame, x, y, alpha } = drawn;
  if (alpha < 1) pen.globalAlpha = alpha;
  if (drawn.settled) pen.drawImage(drawn.settled, drawn.left, drawn.top);
  else if (!drawn.upright) drawTurned(pen, drawn);
  else pen.drawImage(frame.source.image as HTMLCanvasElement, x - frame.width / 2, y - frame.height / 2);
  if (alpha < 1) pen.globalAlpha = 1;
}

/**
 * Without WebGL the processor paints every pixel, so this repaints only the rectangle in which something changed.
 * It stands in for Phaser's canvas renderer, and knows only centred images: no camera, mask, tint or blend mode.
 */
export class PlainCanvas {
  /** Whether it needs another frame, though nothing moves. */
  unfinished = false;
  private readonly shown = new Map<Image, Drawn>();
  private dirty?: Box;
  private frames = 0;

  constructor(private readonly pen: Pen) {}

  static replacing(renderer: Renderer.Canvas.CanvasRenderer): PlainCanvas {
    const plain = new PlainCanvas(renderer.gameContext);
    renderer.preRender = renderer.postRender = (): void => undefined;
    renderer.render = (scene, children): void =>
      plain.render(children as Image[], !(scene as StageScene).moving);
    renderer.game.scale.on('resize', () => plain.forget());
    renderer.gameCanvas.addEventListener('contextrestored', () => plain.forget());
    return plain;
  }

  /** The canvas has lost its pixels. */
  forget(): void {
    this.soil({ left: 0, top: 0, right: this.pen.canvas.width, bottom: this.pen.canvas.height });
  }

  /** Takes the visible objects, from the bottom one up. */
  render(objects: readonly Image[], atRest: boolean): void {
    const frame = ++this.frames;
    const all: Drawn[] = [];
    let toSettle = 0;
    for (const image of objects) {
      // A hit zone has nothing to draw.
      if (!image.frame) continue;
      let drawn = this.shown.get(image);
      if (!drawn || !isSame(drawn, image)) {
        if (drawn) this.soil(drawn);
        this.shown.set(image, (drawn = noted(image)));
        this.soil(drawn);
      } else if (atRest && !drawn.upright && !drawn.settled && ++toSettle <= MAX_SETTLED_A_FRAME) {
        settle(drawn);
        this.soil(drawn);
      }
      drawn.seen = frame;
      all.push(drawn);
    }
    this.unfinished = toSettle > MAX_SETTLED_A_FRAME;
    if (this.shown.size > all.length)
      this.shown.forEach(
        (drawn, image) => drawn.seen < frame && this.shown.delete(image) && this.soil(drawn),
      );
    if (this.dirty) this.repaint(this.dirty, all);
    this.dirty = undefined;
  }

  private soil({ left, top, right, bottom }: Box): void {
    const dirty = (this.dirty ??= { left, top, right, bottom });
    dirty.left = Math.min(dirty.left, left);
    dirty.top = Math.min(dirty.top, top);
    dirty.right = Math.max(dirty.right, right);
    dirty.bottom = Math.max(dirty.bottom, bottom);
  }

  private repaint({ left, top, right, bottom }: Box, all: readonly Drawn[]): void {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    // Smoothing is most of the cost of a tilted card, and is not missed during a movement where pixels are small.
    pen.imageSmoothingEnabled = devicePixelRatio < 2;
    for (const one of all)
      if (one.left < right && left < one.right && one.top < bottom && top < one.bottom) draw(pen, one);
    pen.restore();
  }
}
