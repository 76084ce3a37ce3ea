import {
  after,
  type Card,
  type CardMove,
  columnRefusal,
  isRed,
  isSafeHome,
  type Message,
  type Move,
  movesOf,
  type Position,
} from '../../engine';
import type { Topic } from './memory';
import { buriedCard, coveringCards, emptiesForNothing, turningMoves, turnsUp } from './patterns';

type Key = 'revealFirst' | 'emptyForKing' | 'lookFirst' | 'bury' | 'rushNeeded' | 'rushRed' | 'rushBlack';

export interface Advice {
  readonly topic: Topic;
  readonly message: Message<`advice.${Key}`>;
  /** The cards that the message names. */
  readonly cards: Card[];
}

/** A remark that the table suggests, before the hint has been asked. */
export interface Suspicion {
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

function drawnTooSoon(before: Position): Suspicion | undefined {
  const missed = turningMoves(before).at(0);
  return missed && suspect('look-before-drawing', 'lookFirst', { card: missed.card }, missed);
}

function spoiltTurn(before: Position, move: CardMove, next: Position): Suspicion | undefined {
  const lost = turningMoves(before).find(({ card }) => movesOf(next, card).length === 0);
  return lost && suspect('reveal-first', 'revealFirst', { card: lost.card }, lost);
}

function rushedHome(before: Position, { card, to }: CardMove, next: Position): Suspicion | undefined {
  if (to !== 'foundation' || isSafeHome(before, card)) return undefined;
  const needy = [...coveringCards(next), ...next.waste.slice(-1)].find(
    (other) => !columnRefusal(other, card) && movesOf(next, other).length === 0,
  );
  if (needy !== undefined) return suspect('dont-rush-home', 'rushNeeded', { card, needy });
  return suspect('dont-rush-home', isRed(card) ? 'rushRed' : 'rushBlack', { card });
}

function emptied(before: Position, move: CardMove): Suspicion | undefined {
  if (move.to === 'foundation' || !emptiesForNothing(before, move)) return undefined;
  return suspect('empty-for-king', 'emptyForKing', { card: move.card });
}

function buried(before: Position, move: CardMove): Suspicion | undefined {
  const small = buriedCard(before, move);
  return small === undefined ? undefined : suspect('dont-bury', 'bury', { small, card: move.card });
}

/** What a legal move seems to get wrong, gravest first. */
export function spot(before: Position, move: Move): Suspicion[] {
  if (move.type === 'draw') return [drawnTooSoon(before)].filter((found) => found !== undefined);
  if (turnsUp(before, move)) return [];
  const next = after(before, [move]);
  return [spoiltTurn, rushedHome, emptied, buried]
    .map((check) => check(before, move, next))
    .filter((found) => found !== undefined);
}
