import { isUsual, type Move, type Rules, rulesOf } from '../engine';
import type { Settings } from '../storage';

/** The rules that the player has chosen for the games to come. */
export function chosenRules({ draw, passLimit, vegas, showScore }: Settings): Rules {
  const plain = showScore ? 'standard' : undefined;
  return rulesOf({ draw, passes: passLimit, scoring: vegas === 'off' ? plain : vegas });
}

const drawsIn = (moves: readonly Move[]): number => moves.filter(({ type }) => type === 'draw').length;

/** Where passes are counted, or the cards scored, to take back a draw is to have peeped at the stock. */
export const isPeep = (rules: Rules, before: readonly Move[], now: readonly Move[]): boolean =>
  !isUsual(rules) && drawsIn(now) < drawsIn(before);
