import { newPen, outline, strokeOutline, type CardSize, type Pen } from './card';

/** A canvas with the same margin on each side of the card, and the card's corner as its origin. */
function newHalo(size: CardSize, reach: number): Pen {
  const margin = Math.ceil(reach * size.width);
  const pen = newPen(size.width + 2 * margin, size.height + 2 * margin);
  pen.translate(margin, margin);
  return pen;
}

/** Paints the card's blurred shape alone: the sharp one falls off the canvas. Lengths are in card widths. */
function fillBlurred(pen: Pen, size: CardSize, colour: string, blur: number, drop: number): void {
  const away = 2 * pen.canvas.width;
  pen.save();
  pen.translate(-away, 0);
  pen.shadowColor = colour;
  pen.shadowBlur = blur * size.width;
  pen.shadowOffsetX = away;
  pen.shadowOffsetY = drop * size.width;
  pen.fill(outline(size));
  pen.restore();
}

/** Larger than the card, to be centred on it. */
export function paintShadow(size: CardSize): HTMLCanvasElement {
  const pen = newHalo(size, 0.17);
  fillBlurred(pen, size, '#02140c40', 0.11, 0.035);
  // A tight shadow all round marks the top edge against the card beneath.
  fillBlurred(pen, size, '#02140c4d', 0.03, 0);
  return pen.canvas;
}

/** A gold ring astride the card's edge, hollow inside. Larger than the card, to be centred on it. */
export function paintGlow(size: CardSize): HTMLCanvasElement {
  const pen = newHalo(size, 0.28);
  fillBlurred(pen, size, '#ffcb4d', 0.22, 0);
  fillBlurred(pen, size, '#ffcb4dcc', 0.1, 0);
  pen.globalCompositeOperation = 'destination-out';
  pen.fill(outline(size));
  pen.globalCompositeOperation = 'source-over';
  const ring = Math.max(2, Math.round((size.compact ? 0.055 : 0.036) * size.width));
  strokeOutline(pen, size, -Math.round(0.6 * ring), ring, '#ffcb4d');
  return pen.canvas;
}
