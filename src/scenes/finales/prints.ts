import type { Point } from '../../view/rect';

/**
 * The prints that the classic cascade leaves, on a canvas of their own under the stage's. It is never cleared, so
 * thousands cost no more than one, with or without WebGL.
 */
export class Prints {
  private readonly canvas = document.createElement('canvas');

  constructor(stage: HTMLCanvasElement) {
    Object.assign(this.canvas, { width: stage.width, height: stage.height, className: 'prints' });
    this.canvas.setAttribute('aria-hidden', 'true');
    stage.after(this.canvas);
  }

  add(picture: HTMLCanvasElement, { x, y }: Point): void {
    this.canvas
      .getContext('2d')
      ?.drawImage(picture, Math.round(x - picture.width / 2), Math.round(y - picture.height / 2));
  }

  fadeTo(opacity: number): void {
    this.canvas.style.opacity = String(opacity);
  }

  remove(): void {
    this.canvas.remove();
    // Safari keeps a canvas's memory long after it has left the page.
    this.canvas.width = 0;
  }
}
