import { JACK, rankOf, suitOf, type Card } from '../../engine';
import { GOLD, hairline, roundedBox, type CardSize, type Pen } from './card';
import type { Art } from './load';
import { bandHeight, fillPip } from './marks';
import { CELL, SHEET } from './sheet';

/** How much of a cell's width the phone design shows: it comes closer, for a larger face. */
const COMPACT_WIDTH = 118;

/** Gives the painter of one court's panel at this size. */
export function courtPainter(art: Art, size: CardSize): (pen: Pen, card: Card) => void {
  const margin = Math.round(0.05 * size.width);
  const top = bandHeight(size);
  const width = size.width - 2 * margin;
  const height = size.height - top - margin;
  const line = hairline(size);
  const panel = roundedBox(margin + line / 2, top + line / 2, width - line, height - line, 0.05 * size.width);

  const scale = Math.max(width / (size.compact ? COMPACT_WIDTH : CELL.width), height / CELL.height);
  const cellWidth = Math.ceil(CELL.width * scale);
  const cellHeight = Math.ceil(CELL.height * scale);

  return (pen, card) => {
    const x = suitOf(card) * cellWidth + Math.floor((cellWidth - width) / 2);
    const y = (rankOf(card) - JACK) * cellHeight;
    pen.save();
    pen.clip(panel);
    pen.fillStyle = '#fbf0dc';
    pen.fill(panel);
    // The whole sheet through the clip: the browser skips the other figures.
    pen.drawImage(art.courts, margin - x, top - y, cellWidth * SHEET.columns, cellHeight * SHEET.rows);
    pen.restore();
    if (!size.compact)
      fillPip(pen, suitOf(card), margin + 0.105 * size.width, top + 0.11 * size.width, 0.14 * size.width);
    pen.lineWidth = line;
    pen.strokeStyle = GOLD;
    pen.stroke(panel);
  };
}
