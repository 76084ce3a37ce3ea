import { DECK, JACK, rankOf, suitOf } from '../../engine';
import { suitColour } from '../../view/suits';
import { newPaper, newPen, type CardSize } from './card';
import { courtPainter } from './courts';
import type { Art } from './load';
import { fillCornerPip, fillIndex, type FaceStyle } from './marks';
import { paintPips } from './pips';

/** The 52 faces, by card. */
export function paintFaces(art: Art, size: CardSize, style: FaceStyle): HTMLCanvasElement[] {
  const paper = newPaper(size).canvas;
  const paintCourt = courtPainter(art, size);
  return DECK.map((card) => {
    const pen = newPen(size.width, size.height);
    pen.drawImage(paper, 0, 0);
    pen.fillStyle = suitColour(suitOf(card), style.fourColour);
    fillIndex(pen, size, style.index(card));
    fillCornerPip(pen, size, suitOf(card));
    if (rankOf(card) >= JACK) paintCourt(pen, card);
    else paintPips(pen, size, card);
    return pen.canvas;
  });
}
