import { KING, type Move, type Position, rankOf } from '../../../engine';
import {
  cardMovesOf,
  cardUnder,
  depthUnder,
  emptiesForNothing,
  inStock,
  isHome,
  turnsUp,
} from '../../patterns';
import type { Theme } from '../../themes';
import type { Closing } from './closed';

/** The kind of a fault. It fits both the move and the better line. */
export function themeOf(before: Position, move: Move, better: readonly Move[], closing: Closing): Theme {
  if (move.type === 'draw') return 'look-before-drawing';
  const steps = cardMovesOf(better);
  const { fact } = closing;
  if (fact === 'shifts' || fact === 'spendsShift') return 'regroup';
  if (move.to === 'foundation')
    return steps.some(({ to }) => to === 'foundation') ? 'keep-a-place' : 'dont-rush-home';
  if (fact === 'buriesNext' || fact === 'buriesLater' || fact === 'pinsTwin') return 'dont-bury';
  if (rankOf(move.card) === KING) return 'which-king';

  const turnsAtOnce = turnsUp(before, better[0]);
  if (turnsUp(before, move)) {
    const isDeeper = turnsAtOnce && depthUnder(before, steps[0].card) > depthUnder(before, move.card);
    return isDeeper ? 'deepest-column' : fact === 'takesPlace' ? 'twins' : 'keep-a-place';
  }
  const isRivalMoved = fact === 'takesPlace' && steps.some(({ card }) => card === closing.other);
  if (isRivalMoved) return turnsAtOnce ? 'reveal-first' : 'twins';
  if (emptiesForNothing(before, move)) return 'empty-for-king';
  return inStock(before, move.card) ? 'draw-with-purpose' : 'keep-a-place';
}

/** What a player who did not find a line has to learn. */
export function themeOfMissed(before: Position, line: readonly Move[]): Theme {
  const toColumns = cardMovesOf(line).filter(({ to }) => to !== 'foundation');
  if (toColumns.some(({ card }) => isHome(before, card))) return 'worry-back';
  if (toColumns.some(({ card }) => cardUnder(before, card) !== undefined)) return 'split-a-run';
  return line[0].type === 'draw' ? 'draw-with-purpose' : 'look-before-drawing';
}
