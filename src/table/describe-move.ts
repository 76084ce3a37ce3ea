import type { Move, Position } from '../engine';
import type { Text } from '../locales';

/** What one step of a line shows: its leading draws together, or else its first move. */
export function nextStep(moves: readonly Move[]): readonly Move[] {
  const firstCard = moves.findIndex(({ type }) => type === 'card');
  return moves.slice(0, firstCard < 0 ? moves.length : Math.max(1, firstCard));
}

/** A sentence around the first card move of a line, which fills its `$t(help.move.{{move}})`. */
export function withMove(
  key: Text['key'],
  position: Position,
  moves: readonly Move[],
  values?: Text['values'],
): Text {
  const move = moves.find((candidate) => candidate.type === 'card');
  if (!move) return { key, values: { ...values, move: 'draw' } };
  const target = move.to === 'foundation' ? undefined : position.columns[move.to].up.at(-1);
  const kind = move.to === 'foundation' ? 'home' : target === undefined ? 'toEmpty' : 'onto';
  return { key, values: { ...values, move: kind, card: move.card, target: target ?? move.card } };
}
