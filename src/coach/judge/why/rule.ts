import { wayToCard } from '../../method';
import { DRAW } from '../../../engine';
import type { RuleId } from '../../method/card';
import { ruleBroken } from '../../method/conduct';
import { takesTwinsPlace } from '../../method/rules';
import { tableOf } from '../../method/table';
import { cardMovesOf, depthUnder, inStock, isLike, turningMoves, turnsUp } from '../../patterns';
import { firstSpoilt } from '../spoilt';
import type { Found } from './cause';
import type { Placed } from './plan';
import { themeOfCause } from './themes';

export const wrongsTwin = ({ before, move }: Placed): boolean =>
  inStock(before, move.card) && takesTwinsPlace(tableOf(before), { ...move, from: 'stock' });

function isAboutTwin({ cause, contrast: { before, move, steps } }: Found): boolean {
  const isPlaced = move.type === 'card' && cause.fact === 'takesPlace';
  return isPlaced && wrongsTwin({ before, move }) && !steps.some(wrongsTwin);
}

/** The Method lets pass a move that only comes out of turn. When the judge shows that it costs, the rule was at stake. */
function ruleOutOfTurn(found: Found): RuleId | undefined {
  const { start, before, move, steps, prize } = found.contrast;
  const line = wayToCard(start);
  const first = line && cardMovesOf(line)[0];
  if (!first || isLike(first, move)) return undefined;
  if (turnsUp(start, steps[0].move) && move.type === 'card') {
    if (!turnsUp(before, move)) return 'turn-up';
    if (depthUnder(before, move.card) < prize!.count) return 'deepest';
  }
  if (isAboutTwin(found)) return 'twin';
  return isLike(first, steps[0].move) && firstSpoilt(before, move, line) ? 'plan' : undefined;
}

/** A move may break several rules. The one to name is the one that its cause speaks of. */
function nearestToCause(rule: RuleId, found: Found): RuleId | undefined {
  const { before, move, prize, later } = found.contrast;
  if (move.type === 'draw') return rule;
  const [{ fact }, theme] = [found.cause, themeOfCause(found)];
  switch (rule) {
    case 'deepest':
      return theme !== 'regroup' && depthUnder(before, move.card) < (prize?.count ?? 0) ? rule : undefined;
    case 'twin':
      return fact === 'takesPlace' && wrongsTwin({ before, move }) ? rule : undefined;
    case 'lever':
      return theme === 'regroup' ? rule : isAboutTwin(found) ? 'twin' : undefined;
    case 'dont-bury':
      return theme === 'dont-bury' || fact === 'covers' ? rule : undefined;
    case 'safe-home':
      // The better line sends the same card home: only the order of taking is at fault.
      return later && theme === 'regroup' ? undefined : rule;
    case 'king':
      return fact.startsWith('empties') ? rule : turningMoves(before).length > 0 ? 'turn-up' : 'plan';
    default:
      return rule;
  }
}

/** Whether the cause says nothing of the rule, so that a second sentence must lead from one to the other. */
export function needsLink({ cause, values }: Found, rule: RuleId | 'exception'): boolean {
  if ('need' in cause && cause.need === 'covering') return false;
  if (rule === 'deepest') return cause.fact !== 'shallower';
  return rule === 'turn-up' && cause.fact !== 'idle' && values.context !== 'idle';
}

/** The rule that the move breaks and the better line keeps. Without one, the fault is an exception. */
export function ruleOf(found: Found): RuleId | 'exception' {
  const { start, before, move, steps } = found.contrast;
  // In a puzzle, the draws that lead to the move may be what costs.
  const broken = found.cause.fact === 'skips' ? ruleBroken(start, DRAW) : ruleBroken(before, move);
  const rule = (broken && nearestToCause(broken, found)) ?? ruleOutOfTurn(found);
  const isPassedOver = rule === 'turn-up' && !turnsUp(steps[0].before, steps[0].move);
  return rule && !isPassedOver && rule !== ruleBroken(steps[0].before, steps[0].move) ? rule : 'exception';
}
