import { expect, test } from 'vitest';
import { after, formatMove, lift, type PileId, type Run, tapMove } from '../../src/engine';
import { card, position } from '../helpers';
import { ENDGAME, MIDGAME } from './samples';

const TWO_KINGS = 'F=JQJJ T=|KD/|KH/|KSQH/|/|/|/|QS S=QC W=KC';

function taps(text: string, name: string, count: number) {
  let current = position(text);
  const visited: PileId[] = [];
  const made: string[] = [];
  for (let move; made.length < count && (move = tapMove(current, card(name), visited));) {
    visited.push((lift(current, card(name)) as Run).from);
    current = after(current, [move]);
    made.push(formatMove(move));
  }
  return made.join(' ');
}

test.each([
  ['home first, then round all its places', TWO_KINGS, 'QS', 5, 'QS>f QS>1 QS>2 QS>f QS>1'],
  ['a column, when it cannot go home', MIDGAME, '7C', 1, '7C>1'],
  ['a King that uncovers a card takes an empty column, then the next', ENDGAME, 'KH', 2, 'KH>3 KH>4'],
  ['a King that heads its column stays', TWO_KINGS, 'KS', 1, ''],
  ['unless it can go home', TWO_KINGS, 'KD', 1, 'KD>f'],
  ['a card with no place stays', MIDGAME, '8H', 1, ''],
  ['so does a face-down one', MIDGAME, '9C', 1, ''],
])('%s', (_name, text, name, count, expected) => {
  expect(taps(text, name, count)).toBe(expected);
});
