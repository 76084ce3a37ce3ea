import type { GameObjects, Renderer, Textures } from 'phaser';
import type { Pen } from './art';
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
  /** The last frame in which it was visible. */
  seen: number;
}

/** In pixels: how much of the picture is smoothed in one frame. */
const BAND_HEIGHT = 320;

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

function draw(pen: Pen, { frame, x, y, rotation, scaleX, scaleY, alpha, upright }: Drawn): void {
  const picture = frame.source.image as HTMLCanvasElement;
  if (alpha < 1) pen.globalAlpha = alpha;
  if (upright) pen.drawImage(picture, x - frame.width / 2, y - frame.height / 2);
  else {
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    pen.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
    pen.drawImage(picture, -frame.width / 2, -frame.height / 2);
    pen.resetTransform();
  }
  if (alpha < 1) pen.globalAlpha = 1;
}

/** Grows `box`, or starts one. */
function around(box: Box | undefined, { left, top, right, bottom }: Box): Box {
  if (!box) return { left, top, right, bottom };
  box.left = Math.min(box.left, left);
  box.top = Math.min(box.top, top);
  box.right = Math.max(box.right, right);
  box.bottom = Math.max(box.bottom, bottom);
  return box;
}

/**
 * Without WebGL the processor paints every pixel, so this repaints only the rectangle in which something changed.
 * It stands in for Phaser's canvas renderer, and knows only centred images: no camera, mask, tint or blend mode.
 */
export class PlainCanvas {
  private readonly shown = new Map<Image, Drawn>();
  private dirty?: Box;
  /** Smoothing is most of the cost of a tilted card. Where pixels are small, it waits until the scene is at rest. */
  private rough?: Box;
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

  /** Whether it needs another frame, though nothing moves. */
  get unfinished(): boolean {
    return this.rough !== undefined;
  }

  /** The canvas has lost its pixels. */
  forget(): void {
    this.soil({ left: 0, top: 0, right: this.pen.canvas.width, bottom: this.pen.canvas.height });
  }

  /** Takes the visible objects, from the bottom one up. */
  render(objects: readonly Image[], atRest: boolean): void {
    const frame = ++this.frames;
    const all: Drawn[] = [];
    let tilted: Box | undefined;
    for (const image of objects) {
      // A hit zone has nothing to draw.
      if (!image.frame) continue;
      let drawn = this.shown.get(image);
      if (!drawn || !isSame(drawn, image)) {
        if (drawn) this.soil(drawn);
        this.shown.set(image, (drawn = noted(image)));
        this.soil(drawn);
      }
      if (!drawn.upright) tilted = around(tilted, drawn);
      drawn.seen = frame;
      all.push(drawn);
    }
    if (this.shown.size > all.length)
      this.shown.forEach(
        (drawn, image) => drawn.seen < frame && this.shown.delete(image) && this.soil(drawn),
      );
    if (this.dirty) {
      const smooth = devicePixelRatio < 2;
      this.repaint(this.dirty, all, smooth);
      this.rough = smooth ? undefined : tilted;
      this.dirty = undefined;
    } else if (atRest && this.rough) {
      const bottom = this.rough.top + BAND_HEIGHT;
      this.repaint({ ...this.rough, bottom }, all, true);
      this.rough = bottom < this.rough.bottom ? { ...this.rough, top: bottom } : undefined;
    }
  }

  private soil(box: Box): void {
    this.dirty = around(this.dirty, box);
  }

  private repaint({ left, top, right, bottom }: Box, all: readonly Drawn[], smooth: boolean): void {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    pen.imageSmoothingEnabled = smooth;
    for (const one of all)
      if (one.left < right && left < one.right && one.top < bottom && top < one.bottom) draw(pen, one);
    pen.restore();
  }
}
