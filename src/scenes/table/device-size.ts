import type { CardShape } from '../../view/geometry';
import type { Point, Rect } from '../../view/rect';
import type { CardSize } from '../art';

export const deviceSize = (card: CardShape, pixelRatio: number): CardSize => ({
  ...card,
  width: Math.round(card.width * pixelRatio),
  height: Math.round(card.height * pixelRatio),
});

/** The centre that puts a card's edges on whole device pixels. */
export const deviceCentre = ({ x, y, width, height }: Rect, pixelRatio: number): Point => ({
  x: Math.round(x * pixelRatio) + Math.round(width * pixelRatio) / 2,
  y: Math.round(y * pixelRatio) + Math.round(height * pixelRatio) / 2,
});
