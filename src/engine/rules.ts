import { type Card, cardOf, isRed, KING, rankOf, suitOf, SUITS } from './cards';
import type { GameEvent } from './events';
import { type CardMove, cardMove, DRAW, type Move, type Target, targetPile, TARGETS } from './move';
import {
  COLUMN_IDS,
  columnIndex,
  FOUNDATION_IDS,
  isFoundation,
  isWon,
  type PileId,
  type Position,
} from './position';
import { hasFreePasses, recyclesLeft } from './variant';

export type Refusal =
  | 'nothingToDraw'
  | 'noPassLeft'
  | 'faceDown'
  | 'notOnTop'
  | 'alreadyThere'
  | 'needsKing'
  | 'sameColour'
  | 'notOneLower'
  | 'oneAtATime'
  | 'needsAce'
  | 'notNextHome';

/** A move that was made: what happened, and the position after it. */
export interface Play {
  readonly move: Move;
  readonly position: Position;
  readonly events: readonly GameEvent[];
}

export type Outcome = ({ readonly ok: true } & Play) | { readonly ok: false; readonly refusal: Refusal };

/** A card in hand, with those that lie on it. */
export interface Run {
  readonly from: PileId;
  readonly cards: readonly Card[];
}

/** What comes up with a card, or why it cannot be picked up. */
export function lift(position: Position, card: Card): Run | Refusal {
  const home = position.foundations[suitOf(card)];
  if (rankOf(card) === home) return { from: FOUNDATION_IDS[suitOf(card)], cards: [card] };
  if (card === position.waste.at(-1)) return { from: 'waste', cards: [card] };
  const index = position.columns.findIndex(({ up }) => up.includes(card));
  if (index >= 0) {
    const { up } = position.columns[index];
    return { from: COLUMN_IDS[index], cards: up.slice(up.indexOf(card)) };
  }
  return rankOf(card) < home || position.waste.includes(card) ? 'notOnTop' : 'faceDown';
}

/** Why `card` may not lie on `top` in a column; no `top` is an empty column. */
export function columnRefusal(card: Card, top: Card | undefined): Refusal | undefined {
  if (top === undefined) return rankOf(card) === KING ? undefined : 'needsKing';
  if (isRed(card) === isRed(top)) return 'sameColour';
  return rankOf(card) === rankOf(top) - 1 ? undefined : 'notOneLower';
}

export const isNextHome = ({ foundations }: Position, card: Card): boolean =>
  rankOf(card) === foundations[suitOf(card)] + 1;

function placeRefusal(position: Position, run: Run, to: Target): Refusal | undefined {
  const card = run.cards[0];
  if (to !== 'foundation') return columnRefusal(card, position.columns[to].up.at(-1));
  if (run.cards.length > 1) return 'oneAtATime';
  if (isNextHome(position, card)) return undefined;
  return position.foundations[suitOf(card)] === 0 ? 'needsAce' : 'notNextHome';
}

function draw(position: Position): Outcome {
  const { stock, waste } = position;
  if (stock.length > 0) {
    const cards = stock.slice(0, position.draw);
    const next = { ...position, stock: stock.slice(cards.length), waste: [...waste, ...cards] };
    return { ok: true, move: DRAW, position: next, events: [{ type: 'drawn', cards }] };
  }
  if (waste.length === 0) return { ok: false, refusal: 'nothingToDraw' };
  if (recyclesLeft(position) === 0) return { ok: false, refusal: 'noPassLeft' };
  const counted = hasFreePasses(position)
    ? position
    : { ...position, recycled: (position.recycled ?? 0) + 1 };
  const next = { ...counted, stock: waste, waste: [] };
  return { ok: true, move: DRAW, position: next, events: [{ type: 'recycled' }] };
}

function place(position: Position, { from, cards }: Run, move: CardMove): Outcome {
  const events: GameEvent[] = [{ type: 'moved', cards, from, to: targetPile(move) }];
  const foundations = [...position.foundations];
  const columns = [...position.columns];
  let { waste } = position;

  if (from === 'waste') waste = waste.slice(0, -1);
  else if (isFoundation(from)) foundations[suitOf(move.card)]--;
  else {
    const source = columnIndex(from);
    const { down } = columns[source];
    const up = columns[source].up.slice(0, -cards.length);
    const uncovered = up.length === 0 ? down.at(-1) : undefined;
    columns[source] = uncovered === undefined ? { down, up } : { down: down.slice(0, -1), up: [uncovered] };
    if (uncovered !== undefined) events.push({ type: 'turnedUp', card: uncovered, pile: from });
  }

  if (move.to === 'foundation') foundations[suitOf(move.card)]++;
  else columns[move.to] = { ...columns[move.to], up: [...columns[move.to].up, ...cards] };

  const next = { ...position, foundations, columns, waste };
  if (isWon(next)) events.push({ type: 'won' });
  return { ok: true, move, position: next, events };
}

export function play(position: Position, move: Move): Outcome {
  if (move.type === 'draw') return draw(position);
  const run = lift(position, move.card);
  if (typeof run === 'string') return { ok: false, refusal: run };
  const refusal = run.from === targetPile(move) ? 'alreadyThere' : placeRefusal(position, run, move.to);
  return refusal ? { ok: false, refusal } : place(position, run, move);
}

/** Plays a move that is known to be legal. */
export function playLegal(position: Position, move: Move): Play {
  const outcome = play(position, move);
  if (!outcome.ok) throw new Error(`Illegal move (${outcome.refusal}): ${JSON.stringify(move)}`);
  return outcome;
}

/** The position after moves that are known to be legal. */
export const after = (position: Position, moves: readonly Move[]): Position =>
  moves.reduce((current, move) => playLegal(current, move).position, position);

/** The legal moves of one card: its foundation first, then the columns from the left. */
export function movesOf(position: Position, card: Card): CardMove[] {
  const run = lift(position, card);
  if (typeof run === 'string') return [];
  const moves: CardMove[] = [];
  for (const to of TARGETS) if (!placeRefusal(position, run, to)) moves.push(cardMove(card, to));
  return moves;
}

/** Every card that can be picked up: those of the columns, then the waste's, then the foundations'. */
export const liftableCards = ({ columns, waste, foundations }: Position): Card[] => [
  ...columns.flatMap((column) => column.up),
  ...waste.slice(-1),
  ...SUITS.filter((suit) => foundations[suit] > 0).map((suit) => cardOf(foundations[suit], suit)),
];

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = liftableCards(position).flatMap((card) => movesOf(position, card));
  return draw(position).ok ? [DRAW, ...moves] : moves;
}
