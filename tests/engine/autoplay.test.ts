import { describe, expect, test } from 'vitest';
import { after, finishingMoves, formatMoves, isSafeHome, isWon, safeMoves } from '../../src/engine';
import { card, moves, position } from '../helpers';
import { B, D, ENDGAME, MIDGAME } from './samples';

test.each([
  ['an Ace', 'AH', [0, 0, 0, 0], true],
  ['a two', '2H', [0, 0, 1, 0], true],
  ['the other colour at two below, its own at three', '7H', [5, 4, 6, 5], true],
  ['clubs too low', '7H', [4, 6, 6, 6], false],
  ['spades too low', '7H', [6, 6, 6, 4], false],
  ['its own colour too low, though the other is just below', '7H', [6, 3, 6, 6], false],
  ['the same for a black card', '7S', [3, 6, 6, 6], false],
])('safe to send home: %s', (_name, text, foundations, expected) => {
  expect(isSafeHome({ ...position(ENDGAME), foundations }, card(text))).toBe(expected);
});

describe('safe moves', () => {
  test('follow one another, through the cards that they turn up', () => {
    expect(formatMoves(safeMoves(position(ENDGAME)))).toBe('QS>f KH>f QC>f KS>f KD>f');
  });

  test('leave a card that is legal but not safe', () => {
    expect(formatMoves(safeMoves(position(MIDGAME)))).toBe('AC>f');
  });

  test('take from the waste in draw 1 only', () => {
    expect(formatMoves(safeMoves(position(D, 1)))).toBe('TH>f TC>f');
    expect(safeMoves(position(D, 3))).toEqual([]);
  });
});

describe('the finish', () => {
  test.each([
    ['draw 1', position(B, 1)],
    ['draw 3, when the stock allows', after(position(ENDGAME, 3), moves('KH>3'))],
  ])('wins in %s', (_name, start) => {
    const line = finishingMoves(start) ?? [];
    expect(formatMoves(line)).not.toMatch(/>\d/);
    expect(isWon(after(start, line))).toBe(true);
  });

  test.each([
    ['it would stall', position(B, 3)],
    ['a card is face down', position(ENDGAME)],
    ['the game is won', position('F=KKKK T=|/|/|/|/|/|/| S= W=')],
  ])('is not offered when %s', (_name, start) => {
    expect(finishingMoves(start)).toBeUndefined();
  });
});
