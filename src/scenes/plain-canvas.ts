import type { GameObjects, Renderer, Textures } from 'phaser';

/**
 * Draws an image in three canvas calls, where Phaser makes eight: it also provides for cameras, masks, crops and
 * blend modes, which these scenes do without.
 */
export function simplifyDrawing(renderer: Renderer.Canvas.CanvasRenderer): void {
  const context = renderer.gameContext;
  renderer.batchSprite = (sprite: GameObjects.GameObject, { source }: Textures.Frame): void => {
    const { x, y, rotation, scaleX, scaleY, alpha, displayOriginX, displayOriginY } =
      sprite as GameObjects.Image;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    context.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
    context.globalAlpha = alpha;
    if (rotation !== 0 || scaleX !== 1) context.imageSmoothingEnabled = !source.scaleMode;
    context.drawImage(source.image as HTMLCanvasElement, -displayOriginX, -displayOriginY);
  };
}
