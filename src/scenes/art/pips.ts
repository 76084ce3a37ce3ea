import { ACE, rankOf, suitOf, type Card, type Suit } from '../../engine';
import { circle, GOLD, hairline, type CardSize, type Pen } from './card';
import { fillPip } from './marks';

/** By rank, the heights (0 top, 1 bottom) of the pips in each side column and in the middle one. */
const LAYOUTS: Record<number, { sides: number[]; middle: number[] }> = {
  2: { sides: [], middle: [0, 1] },
  3: { sides: [], middle: [0, 1 / 2, 1] },
  4: { sides: [0, 1], middle: [] },
  5: { sides: [0, 1], middle: [1 / 2] },
  6: { sides: [0, 1 / 2, 1], middle: [] },
  7: { sides: [0, 1 / 2, 1], middle: [1 / 4] },
  8: { sides: [0, 1 / 2, 1], middle: [1 / 4, 3 / 4] },
  9: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 2] },
  10: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] },
};
const BEADS = 36;

function paintAce(pen: Pen, size: CardSize, suit: Suit, y: number): void {
  const { width } = size;
  const x = width / 2;
  fillPip(pen, suit, x, y, 0.46 * width);
  pen.strokeStyle = pen.fillStyle = GOLD;
  pen.lineWidth = hairline(size);
  pen.stroke(circle(x, y, 0.35 * width));
  for (let bead = 0; bead < BEADS; bead++) {
    const angle = (2 * Math.PI * bead) / BEADS;
    const reach = 0.39 * width;
    const radius = (bead % 3 === 0 ? 0.014 : 0.008) * width;
    pen.fill(circle(x + reach * Math.cos(angle), y + reach * Math.sin(angle), radius));
  }
}

/** The body of a card from Ace to 10, in the pen's colour. */
export function paintPips(pen: Pen, size: CardSize, card: Card): void {
  const { width } = size;
  const suit = suitOf(card);
  const top = (size.strip + 0.01) * width;
  const room = size.height - top - 0.08 * width;
  if (size.compact) {
    const side = Math.min(0.7 * width, 0.94 * room);
    return fillPip(pen, suit, width / 2, top + (room - side) * 0.3 + side / 2, side);
  }
  if (rankOf(card) === ACE) return paintAce(pen, size, suit, top + room * 0.48);

  const { sides, middle } = LAYOUTS[rankOf(card)];
  const crowded = sides.length > 2 && middle.length > 0;
  const side = Math.min((crowded ? 0.225 : 0.26) * width, (0.9 * room) / Math.max(3, sides.length));
  const fillColumn = (x: number, heights: number[]): void => {
    for (const height of heights) {
      fillPip(pen, suit, x * width, top + side / 2 + height * (room - side), height > 0.5 ? -side : side);
    }
  };
  fillColumn(0.25, sides);
  fillColumn(0.5, middle);
  fillColumn(0.75, sides);
}
