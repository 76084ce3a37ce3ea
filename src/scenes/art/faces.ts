import { type Card, JACK, rankOf, suitOf } from '../../engine';
import { suitColour } from '../../view/suits';
import { newPaper, newPen, type CardSize } from './card';
import { courtPainter } from './courts';
import type { Art } from './load';
import { fillCornerPip, fillIndex, type FaceStyle } from './marks';
import { paintPips } from './pips';

/** Does once what the faces of one size share. */
export function facePainter(art: Art, size: CardSize, style: FaceStyle): (card: Card) => HTMLCanvasElement {
  const paper = newPaper(size).canvas;
  const paintCourt = courtPainter(art, size);
  return (card) => {
    const pen = newPen(size.width, size.height);
    pen.drawImage(paper, 0, 0);
    pen.fillStyle = suitColour(suitOf(card), style.fourColour);
    fillIndex(pen, size, style.index(card));
    fillCornerPip(pen, size, suitOf(card));
    if (rankOf(card) >= JACK) paintCourt(pen, card);
    else paintPips(pen, size, card);
    return pen.canvas;
  };
}
