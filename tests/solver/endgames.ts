import {
  type Card,
  cardOf,
  columnRefusal,
  type DrawCount,
  homeCount,
  isWon,
  legalMoves,
  MAX_FACE_DOWN,
  playLegal,
  type Position,
  seededRandom,
  shuffled,
  STOCK_SIZE,
  SUITS,
} from '../../src/engine';

/**
 * A random position with `size` cards left, at most 46. The foundations are uneven and the cards crowd into
 * a few columns, so that many are lost, or won only by bringing a card down.
 */
export function endgame(seed: number, size: number, draw: DrawCount): Position {
  const random = seededRandom(seed);
  const foundations = [13, 13, 13, 13];
  const shares = SUITS.flatMap((suit) => Array(1 + random(4)).fill(suit));
  const left: Card[] = [];
  while (left.length < size) {
    const suit = shares[random(shares.length)];
    if (foundations[suit] > 0) left.push(cardOf(foundations[suit]--, suit));
  }
  const cards = shuffled(left, random);
  // Low cards are dealt first in some positions, so that they lie deep.
  if (random(2)) cards.splice(0, 0, ...cards.splice(0, size >> 1).sort((a, b) => a - b));
  const talon = cards.splice(size - random(Math.min(STOCK_SIZE, (size * 2) / 3) | 0));
  const crowd = random(3);
  const columns = Array.from({ length: 7 }, (_, index) => {
    const needed = cards.length - (6 - index) * (MAX_FACE_DOWN + 1);
    const height = Math.max(needed, 1 + random([2, 4, MAX_FACE_DOWN + 1][crowd]));
    const down = cards.splice(0, height);
    const up = down.splice(-1);
    while (up.length > 0 && random(2)) {
      const next = cards.findIndex((card) => !columnRefusal(card, up.at(-1)));
      if (next < 0) break;
      up.push(...cards.splice(next, 1));
    }
    return { down, up };
  });
  const waste = talon.splice(0, random(talon.length + 1));
  return { draw, foundations, columns: shuffled(columns, random), stock: talon, waste };
}

const keyOf = ({ columns, stock, waste, recycled }: Position) =>
  [
    ...columns.map(({ down, up }) => String.fromCharCode(...down, 60, ...up)).sort(),
    stock,
    waste,
    recycled,
  ].join('/');

/** Tries every move of the engine, with no pruning. Undefined if there are more than `limit` positions to see. */
export function plainSearch(start: Position, limit: number): boolean | undefined {
  const seen = new Set([keyOf(start)]);
  // Positions with most cards home come first, which finds wins sooner and leaves none out.
  const open: Position[][] = Array.from({ length: 53 }, () => []);
  for (
    let position: Position | undefined = start;
    position;
    position = open.findLast((some) => some.length > 0)?.pop()
  ) {
    if (isWon(position)) return true;
    if (seen.size > limit) return undefined;
    for (const move of legalMoves(position)) {
      const next = playLegal(position, move).position;
      const key = keyOf(next);
      if (!seen.has(key)) open[homeCount(next)].push(next);
      seen.add(key);
    }
  }
  return false;
}
