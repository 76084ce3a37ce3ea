// Runs on the page, so it imports nothing of the judge.
import { after, type Message, type Move, type Position } from '../../engine';
import { cardMovesOf } from '../patterns';

type Place = 'look' | 'inStock' | 'nextPass' | 'inWaste' | 'recycle';

/** Where to find the next card of a plan, without saying where it goes. */
export function pointerTo(position: Position, plan: readonly Move[]): Message<`hint.where.${Place}`> {
  const [move] = cardMovesOf(plan);
  const draws = plan.slice(0, plan.indexOf(move));
  const say = (place: Place): Message<`hint.where.${Place}`> => ({
    key: `hint.where.${place}`,
    values: { card: move.card },
  });
  if (draws.length === 0) return say('look');
  if (position.waste.includes(move.card)) return say(position.stock.length > 0 ? 'inWaste' : 'recycle');
  const recycles = draws.some((_, count) => after(position, draws.slice(0, count)).stock.length === 0);
  return say(recycles ? 'nextPass' : 'inStock');
}
