import { type Card, KING, rankOf } from './cards';
import { type CardMove, cardMove, DRAW, type Move } from './move';
import { homeCount, isWon, type Position } from './position';
import { isNextHome, liftableCards, movesOf, play, type Play, playLegal } from './rules';

export type Status = 'playing' | 'blocked' | 'won';

/** A card that drawing alone brings to the top of the waste, and the piles at that moment. */
export interface StockStop extends Pick<Position, 'stock' | 'waste'> {
  readonly card: Card;
  readonly draws: number;
}

/** Every card of the stock and waste that drawing can make playable in the passes left, soonest first. */
export function stockStops(position: Position): StockStop[] {
  const stops: StockStop[] = [];
  let current = position;
  // The second pass is a whole one, and every later pass repeats it.
  for (let draws = 0, recycles = 0; recycles < 2; draws++) {
    const { stock, waste } = current;
    const card = waste.at(-1);
    if (card !== undefined && !stops.some((stop) => stop.card === card)) {
      stops.push({ card, draws, stock, waste });
    }
    const outcome = play(current, DRAW);
    if (!outcome.ok) break;
    if (stock.length === 0) recycles++;
    current = outcome.position;
  }
  return stops;
}

/** Whether a move turned up a card, took one from the waste, or left more than `home` on the foundations. */
export const isProgress = ({ events, position }: Play, home: number): boolean =>
  homeCount(position) > home ||
  events.some((event) => event.type === 'turnedUp' || (event.type === 'moved' && event.from === 'waste'));

/**
 * A card can always hop back from one place on a run to its twin (the other card of that rank and colour), so
 * arrangements that share their foundations and the cards at the head of their runs can all reach one another.
 */
function arrangementKey({ foundations, columns }: Position): number {
  // No card can become the head of a run without progress, except a King, which the foundations tell.
  const heads = columns.reduce((bits, { up }) => 2 * bits + Number(up.length > 0 && rankOf(up[0]) < KING), 0);
  return foundations.reduce((key, rank) => key * (KING + 1) + rank, heads);
}

/** Whether a King that has something to gain from an empty column has none to go to. */
const kingWaits = ({ columns, foundations }: Position, stops: readonly StockStop[]): boolean =>
  columns.every(({ up }) => up.length > 0) &&
  (foundations.includes(KING) ||
    stops.some(({ card }) => rankOf(card) === KING) ||
    columns.some(({ down, up }) => down.length > 0 && rankOf(up[0]) === KING));

/**
 * The moves worth trying without the stock, each with the move that must follow it, if any. Two kinds can wait
 * until they are needed: a hop, until the card that it frees can go home, and emptying a column, until a King waits.
 */
function tableMoves(position: Position, stops: readonly StockStop[]): CardMove[][] {
  const lines: CardMove[][] = [];
  for (const card of liftableCards({ ...position, waste: [] })) {
    const column = position.columns.find(({ up }) => up.includes(card));
    const under = column?.up[column.up.indexOf(card) - 1];
    for (const move of movesOf(position, card)) {
      if (!column || move.to === 'foundation') lines.push([move]);
      else if (under !== undefined) {
        if (isNextHome(position, under)) lines.push([move, cardMove(under, 'foundation')]);
      } else if (column.down.length > 0 || kingWaits(position, stops)) lines.push([move]);
    }
  }
  return lines;
}

/**
 * The ways to make progress, each ending with its first progress, fewest card moves first. Ways that differ only by
 * a hop or a needless move count as one. Drawing and rearranging do not affect one another, so the draws are placed
 * just before the last move.
 */
export function* waysToProgress(start: Position): Generator<Move[], void> {
  const home = homeCount(start);
  const stops = stockStops(start);
  const seen = new Set([arrangementKey(start)]);
  const queue: { position: Position; path: Move[]; next?: CardMove }[] = [{ position: start, path: [] }];

  for (const { position, path, next } of queue) {
    for (const [move, then] of next ? [[next]] : tableMoves(position, stops)) {
      const played = playLegal(position, move);
      const key = arrangementKey(played.position);
      if (isProgress(played, home)) yield [...path, move];
      else if (then || !seen.has(key)) {
        seen.add(key);
        queue.push({ position: played.position, path: [...path, move], next: then });
      }
    }
    for (const { card, draws, stock, waste } of next ? [] : stops) {
      for (const move of movesOf({ ...position, stock, waste }, card)) {
        yield [...path, ...Array<Move>(draws).fill(DRAW), move];
      }
    }
  }
}

export function statusOf(position: Position): Status {
  if (isWon(position)) return 'won';
  return waysToProgress(position).next().done ? 'blocked' : 'playing';
}
