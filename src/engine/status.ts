import type { Card } from './cards';
import { DRAW, type Move } from './move';
import { homeCount, isWon, type Position } from './position';
import { liftableCards, movesOf, play, type Play, playLegal } from './rules';

export type Status = 'playing' | 'blocked' | 'won';

/** A card that drawing alone brings to the top of the waste, and the piles at that moment. */
export interface StockStop extends Pick<Position, 'stock' | 'waste'> {
  readonly card: Card;
  readonly draws: number;
}

/** Every card of the stock and waste that drawing can make playable, soonest first. */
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

/** Columns with nothing face down are interchangeable, so their order is left out. */
const arrangementKey = ({ columns }: Position): string =>
  columns
    .map(({ down, up }, index) => `${down.length > 0 ? index : ''}:${up.join()}`)
    .sort()
    .join('/');

/**
 * Every way to make progress, each ending with its first progress, fewest card moves first.
 * Drawing and rearranging do not affect one another, so the draws are placed just before the last move.
 */
export function* waysToProgress(start: Position): Generator<Move[], void> {
  const home = homeCount(start);
  const stops = stockStops(start);
  const seen = new Set([arrangementKey(start)]);
  const queue: { position: Position; path: Move[] }[] = [{ position: start, path: [] }];

  for (const { position, path } of queue) {
    for (const card of liftableCards({ ...position, waste: [] })) {
      for (const move of movesOf(position, card)) {
        const played = playLegal(position, move);
        if (isProgress(played, home)) {
          yield [...path, move];
          continue;
        }
        const key = arrangementKey(played.position);
        if (!seen.has(key)) queue.push({ position: played.position, path: [...path, move] });
        seen.add(key);
      }
    }
    for (const { card, draws, stock, waste } of stops) {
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
