import { type Card, isRed, isRedSuit, rankOf, suitOf, SUITS } from './cards';
import { type CardMove, cardMove, DRAW, type Move } from './move';
import { faceDownCount, isWon, type Position } from './position';
import { after, isNextHome } from './rules';
import { stockStops } from './status';

/** Whether sending a card home can never lose the game, although cards may come back down. */
export function isSafeHome({ foundations }: Position, card: Card): boolean {
  return SUITS.every(
    (suit) =>
      suit === suitOf(card) || foundations[suit] >= rankOf(card) - (isRedSuit(suit) === isRed(card) ? 3 : 2),
  );
}

const columnTops = ({ columns }: Position): Card[] => columns.flatMap(({ up }) => up.slice(-1));

/** The safe cards that can go home one after the other, except those in `keep`. */
export function safeMoves(start: Position, keep: ReadonlySet<Card> = new Set()): CardMove[] {
  // In draw 3, taking a card from the waste regroups the stock, which can lose the game.
  const candidates = [...columnTops(start), ...(start.draw === 1 ? start.waste.slice(-1) : [])];
  const card = candidates.find((top) => !keep.has(top) && isNextHome(start, top) && isSafeHome(start, top));
  if (card === undefined) return [];
  const move = cardMove(card, 'foundation');
  return [move, ...safeMoves(after(start, [move]), keep)];
}

function nextHome(position: Position): Move[] | undefined {
  const [lowest] = columnTops(position)
    .filter((card) => isNextHome(position, card))
    .sort((a, b) => a - b) as (Card | undefined)[];
  if (lowest !== undefined) return [cardMove(lowest, 'foundation')];
  const stop = stockStops(position).find(({ card }) => isNextHome(position, card));
  return stop && [...Array<Move>(stop.draws).fill(DRAW), cardMove(stop.card, 'foundation')];
}

/**
 * The moves that win by draws and foundation moves alone, if they do.
 * There are none while a card is face down: the offer would give away what it is.
 */
export function finishingMoves(start: Position): Move[] | undefined {
  if (faceDownCount(start) > 0 || isWon(start)) return undefined;
  const moves: Move[] = [];
  for (let position = start; !isWon(position);) {
    const next = nextHome(position);
    if (!next) return undefined;
    moves.push(...next);
    position = after(position, next);
  }
  return moves;
}
