import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove, legalMoves, type PileId, targetPile } from '../../src/engine';
import { dropMiss, dropMove } from '../../src/view/drop';
import { geometryOf } from '../../src/view/geometry';
import { layoutOf } from '../../src/view/layout';
import { games, SEEDED } from '../engine/samples';
import { card, position } from '../helpers';
import { frameFor, frames } from './frames';

/** 9H fits columns 2 and 3 and its foundation. */
const TABLE = position('F=9988 T=TD|9H/|TC/|TS/|KC/|/|/|9S S=JCQCJDQDKDTHJHQHKHJSQSKS W=');

// Offsets are from the pile's top card, in card widths.
test.each<[string, string, PileId, number, number, string | undefined]>([
  ['on a legal pile', '9H', 't2', 0, 0, '9H>2'],
  ['between two legal piles, the one that it covers most', '9H', 't2', 0.7, 0, '9H>3'],
  ['a legal pile before a wrong one that it covers more', '9H', 't3', 0.7, 0, '9H>3'],
  ['below a column', '9H', 't2', 0, 2, '9H>2'],
  ['just out of touch', '9H', 't2', 0, 3.6, '9H>2'],
  ['on the foundation of another suit', '9H', 'fC', 0, 0, '9H>f'],
  ['squarely on a wrong pile, to be told why', '9H', 't4', 0, 0, '9H>4'],
  ['on an empty column, likewise', '9H', 't6', 0, 0, '9H>6'],
  ['back where it was', '9H', 't1', 0.2, 0, undefined],
  ['far below a column that takes it', '9H', 't2', 0, 8, '9H>2'],
  ['far below one that does not, to be told why', '9H', 't5', 0, 8, '9H>5'],
  ['far below its own column', '9H', 't1', 0, 8, undefined],
  ['on the stock', '9H', 'stock', 0, 0, 'onStock'],
  ['on the waste', '9H', 'waste', 0, 0, 'onWaste'],
  ['above the table', '9H', 'stock', 0, -2, 'onFelt'],
])('a drop %s', (_case, name, pile, right, down, expected) => {
  const layout = layoutOf(TABLE, geometryOf(frameFor(390, 844)));
  const { x, y, width, height } = layout.piles[pile].top;
  const held = { x: x + right * width, y: y + down * width, width, height };
  const move = dropMove(TABLE, layout, card(name), held);
  expect(move ? formatMove(move) : dropMiss(layout, card(name), held)).toBe(expected);
});

test('a drop that makes no move and gives no reason lies on or below the pile that the card came from', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(frames, share, share, (frame, across, down) => {
      const layout = layoutOf(TABLE, geometryOf(frame));
      const from = layout.spots[card('9H')];
      const held = { ...from, x: frame.area.x + across * frame.area.width, y: down * frame.area.height };
      if (!dropMove(TABLE, layout, from.card, held) && !dropMiss(layout, from.card, held))
        expect(Math.abs(held.x - from.x)).toBeLessThan(from.width);
    }),
    SEEDED,
  );
});

test('every legal move can be made by a drop on its pile', () => {
  fc.assert(
    fc.property(games, frames, ({ end }, frame) => {
      const layout = layoutOf(end, geometryOf(frame));
      for (const move of legalMoves(end)) {
        if (move.type === 'card')
          expect(dropMove(end, layout, move.card, layout.piles[targetPile(move)].top)).toEqual(move);
      }
    }),
    SEEDED,
  );
});
