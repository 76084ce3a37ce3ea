import {
  DECK,
  finishingMoves,
  formatMoves,
  formatPosition,
  type Game,
  homeCount,
  isFreshDeal,
  isUsual,
  isWon,
  type Position,
  rulesOf,
} from '../engine';
import { lengthOf, dayAt, storableLine, triesBeside } from '../storage';
import type { GameResult } from '../storage/results';
import type { Life } from './life';
import { triesOf } from './tries';

/** Won, or with « Terminer » on offer. */
export const isDecided = (position: Position): boolean =>
  isWon(position) || finishingMoves(position) !== undefined;

/** Whether the player took the game up in its middle, from a link. */
export const hasHeadStart = ({ start }: Game, { lead }: Pick<Life, 'lead'>): boolean =>
  Boolean(lead) || !isFreshDeal(start);

/** The game's result, if it ended as it stands. */
export function resultOf(life: Life, game: Game, endedAt: number): GameResult {
  const { id, elapsedMs, helped, deal, level, daily, mistake } = life;
  const won = isDecided(game.position);
  const { lines, main } = triesOf(life, game);
  const line = won ? formatMoves([...game.moves, ...(finishingMoves(game.position) ?? [])]) : main;
  return {
    ...{ id, elapsedMs, helped, deal, level, daily, won, endedAt },
    ...rulesOf(game.start),
    ...(!isUsual(game.start) && { home: won ? DECK.length : homeCount(game.position) }),
    day: dayAt(endedAt),
    moveCount: lengthOf(line),
    headStart: hasHeadStart(game, life),
    shown: won ? life.shown : undefined,
    start: formatPosition(game.start),
    moves: storableLine(line),
    tries: triesBeside(line, ...lines)?.map(storableLine),
    review: mistake && { verdict: 'mistake', mistake },
  };
}

/** Whose win it is: the player's alone, the player's, the solution's, or that of whoever sent the link. */
export type Credit = 'unaided' | 'player' | 'solution' | 'link';

export function creditFor(life: Life, game: Game): Credit {
  if (!life.started) return 'link';
  if (life.shown) return 'solution';
  return life.helped || life.practice || hasHeadStart(game, life) ? 'player' : 'unaided';
}

/** What has become of a game that the player left for another. */
export type Fate = 'lost' | 'blocked' | 'won' | 'waiting' | 'uncounted';

/** The one rule for games left behind: given up or blocked, it has ended; otherwise it waits in the menu. */
export function fateOf(life: Life, game: Game): Fate {
  if (!life.started || life.counted) return 'uncounted';
  if (game.status === 'won') return 'won';
  if (life.givenUp) return isDecided(game.position) ? 'won' : 'lost';
  return game.status === 'blocked' ? 'blocked' : 'waiting';
}
