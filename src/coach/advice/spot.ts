import {
  after,
  type Card,
  type CardMove,
  cardMove,
  columnRefusal,
  faceDownCount,
  isRed,
  isSafeHome,
  type Message,
  type Move,
  movesOf,
  type Position,
} from '../../engine';
import type { Topic } from './memory';
import { buriedCard, coveringCards, emptiesForNothing, mayBeNeeded, turningMoves, turnsUp } from './patterns';

type Key = 'revealFirst' | 'emptyForKing' | 'lookFirst' | 'bury' | 'rushNeeded' | 'rushRed' | 'rushBlack';

export interface Advice {
  readonly topic: Topic;
  readonly message: Message<`advice.${Key}`>;
  /** The cards that the message names. */
  readonly cards: Card[];
}

/** A remark that the table suggests, before the hint has been asked. */
interface Suspicion {
  readonly advice: Advice;
  /** The move that the remark recommends, if it names one. */
  readonly instead?: CardMove;
}

function suspect(topic: Topic, key: Key, values: Record<string, Card>, instead?: CardMove): Suspicion {
  return {
    advice: { topic, message: { key: `advice.${key}`, values }, cards: Object.values(values) },
    instead,
  };
}

const drawnTooSoon = (before: Position): Suspicion[] =>
  turningMoves(before).map((missed) =>
    suspect('look-before-drawing', 'lookFirst', { card: missed.card }, missed),
  );

const spoiltTurns = (before: Position, next: Position): Suspicion[] =>
  turningMoves(before)
    .filter(({ card }) => movesOf(next, card).length === 0)
    .map((spoilt) => suspect('reveal-first', 'revealFirst', { card: spoilt.card }, spoilt));

function rushedHome(before: Position, { card, to }: CardMove, next: Position): Suspicion[] {
  if (to !== 'foundation' || isSafeHome(before, card) || !mayBeNeeded(before, card)) return [];
  const needy = [...coveringCards(next), ...next.waste.slice(-1)].find(
    (other) => !columnRefusal(other, card) && movesOf(next, other).length === 0,
  );
  if (needy !== undefined) return [suspect('dont-rush-home', 'rushNeeded', { card, needy })];
  return [suspect('dont-rush-home', isRed(card) ? 'rushRed' : 'rushBlack', { card })];
}

const emptied = (before: Position, move: CardMove): Suspicion[] =>
  move.to !== 'foundation' && emptiesForNothing(before, move)
    ? [suspect('empty-for-king', 'emptyForKing', { card: move.card })]
    : [];

function buried(before: Position, move: CardMove): Suspicion[] {
  const small = buriedCard(before, move);
  if (small === undefined) return [];
  return [suspect('dont-bury', 'bury', { small, card: move.card }, cardMove(small, 'foundation'))];
}

/** What a legal move seems to get wrong, gravest first. */
export function spot(before: Position, move: Move): Suspicion[] {
  // With every card face up, the game all but plays itself.
  if (faceDownCount(before) === 0) return [];
  if (move.type === 'draw') return drawnTooSoon(before);
  // The position after such a move shows a card that the player had not seen.
  if (turnsUp(before, move)) return buried(before, move);
  const next = after(before, [move]);
  return [
    ...spoiltTurns(before, next),
    ...buried(before, move),
    ...rushedHome(before, move, next),
    ...emptied(before, move),
  ];
}
