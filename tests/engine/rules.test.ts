import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  after,
  cardMove,
  dealPosition,
  DECK,
  DRAW,
  formatMove,
  formatMoves,
  formatPosition,
  legalMoves,
  moveOnto,
  PILE_IDS,
  pileOf,
  play,
  playLegal,
  type Position,
  statusOf,
} from '../../src/engine';
import { card, fixtureRows, moves, position } from '../helpers';
import { A, C, D, ENDGAME, games, MIDGAME, SEEDED } from './samples';

function outcomeOf(text: string, line: string) {
  const all = moves(line);
  const outcome = play(after(position(text), all.slice(0, -1)), all[all.length - 1]);
  return outcome.ok ? outcome.events.map(({ type }) => type) : outcome.refusal;
}

test.each([
  ['a black 7 goes on a red 8', '7C>1', ['moved']],
  ['a red 6 goes on a black 7, and the card under it turns up', '6H>2', ['moved', 'turnedUp']],
  ['a red 7 does not go on a red 8', '7D>1', 'sameColour'],
  ['nor a black 6 on a black 7', '6C>2', 'sameColour'],
  ['no rank is skipped', '6C>1', 'notOneLower'],
  ['a column never goes up', '8H>2', 'notOneLower'],
  ['nor stays level', '7D>2', 'notOneLower'],
  ['a run moves as one', '6H>2 7S>1', ['moved', 'turnedUp']],
  ['a run may be split', '6H>2 7C>1 6H>1', ['moved']],
  ['a King takes an empty column with its run', 'KS>5', ['moved', 'turnedUp']],
  ['and may go on to another', 'AC>f KS>5 KS>6', ['moved']],
  ['a Queen does not take one', 'QH>5', 'needsKing'],
  ['nor an Ace', 'AC>5', 'needsKing'],
  ['a King does not go on an Ace', 'AC>f KS>5 KS>1', 'notOneLower'],
  ['a foundation starts with its Ace', 'AC>f', ['moved']],
  ['and with nothing else', 'd 2C>f', 'needsAce'],
  ['it goes up by one in its suit', '6H>f', ['moved', 'turnedUp']],
  ['from the waste too', 'AC>f d 2C>f', ['moved']],
  ['it skips no rank', '7S>f', 'notNextHome'],
  ['it takes no run', '5S>7 6H>f', 'oneAtATime'],
  ['a card comes down from a foundation', '5H>3', ['moved']],
  ['only by a legal move', '5S>3', 'sameColour'],
  ['and only from the top', '4H>3', 'notOnTop'],
  ['the waste gives only its top card', '6S>f', 'notOnTop'],
  ['then the one below', '7C>1 6S>f', ['moved']],
  ['a face-down card stays put', '9C>1', 'faceDown'],
  ['so does a card of the stock', 'KC>5', 'faceDown'],
  ['a card does not move to its own column', '7S>2', 'alreadyThere'],
  ['nor to the foundation that it is on', '5H>f', 'alreadyThere'],
  ['a draw turns a card', 'd', ['drawn']],
])('%s: %s', (_rule, line, expected) => {
  expect(outcomeOf(MIDGAME, line)).toEqual(expected);
});

test('an empty stock and waste cannot be drawn', () => {
  expect(outcomeOf(A, 'd')).toBe('nothingToDraw');
});

test('the 52nd card home wins, and no earlier one', () => {
  const line = 'QS>f KH>f QC>f KS>f KD>f d';
  expect(outcomeOf(ENDGAME, 'QS>f KH>f QC>f KS>f KD>f')).toEqual(['moved']);
  expect(outcomeOf(ENDGAME, `${line} KC>f`)).toEqual(['moved', 'won']);
});

test('events say which cards went where', () => {
  const played = playLegal(position(ENDGAME), moves('KH>3')[0]);
  expect(played.events).toEqual([
    { type: 'moved', cards: [card('KH'), card('QS')], from: 't1', to: 't3' },
    { type: 'turnedUp', card: card('QC'), pile: 't1' },
  ]);
  expect(formatPosition(played.position)).toBe('F=JQQJ T=|QC/|KS/|KHQS/|/|/|/| S=KC W=KD');
});

test('the longest run moves whole', () => {
  const { columns } = after(position(C), moves('KS>1'));
  expect([columns[0].up.length, columns[6].down.length, columns[6].up]).toEqual([13, 5, [card('QS')]]);
});

describe('the stock', () => {
  test.each([
    [1, 'd', 'S=QCJH W=TCTHKC'],
    [1, 'd d d d', 'S=TCTHKCQCJH W='],
    [3, 'd', 'S= W=TCTHKCQCJH'],
    [3, 'd d d', 'S=QCJH W=TCTHKC'],
    [3, 'd d d d', 'S= W=TCTHKCQCJH'],
  ] as const)('in draw %i, %s leaves %s', (draw, line, expected) => {
    expect(formatPosition(after(position(D, draw), moves(line))).replace(/.* S=/, 'S=')).toBe(expected);
  });

  test.each([
    [1, 25],
    [3, 9],
  ] as const)('in draw %i, is recycled in order and without limit', (draw, pass) => {
    const start = dealPosition(7, draw);
    expect(playLegal(after(start, Array(pass - 1).fill(DRAW)), DRAW).events).toEqual([{ type: 'recycled' }]);
    expect(after(start, Array(100 * pass).fill(DRAW))).toEqual(start);
  });
});

test.each([
  ['t3', '7S>3'],
  ['fH', '7S>f'],
  ['stock', undefined],
  ['waste', undefined],
] as const)('putting a card on %s means %s', (pile, expected) => {
  const move = moveOnto(card('7S'), pile);
  expect(move && formatMove(move)).toBe(expected);
});

test('a blocked game may have legal moves', () => {
  expect(formatMoves(legalMoves(position(A)))).toBe('KC>1 KC>2 KC>3 KC>4 KC>5 QD>6 QH>6');
});

const countLines = (from: Position, depth: number): number =>
  depth === 0
    ? 1
    : legalMoves(from).reduce((sum, move) => sum + countLines(after(from, [move]), depth - 1), 0);

// The counts come from a separate program, written from the rules.
test.each([
  ['deal 1', dealPosition(1, 1), [4, 15, 60, 247, 1044, 4405, 18365]],
  ['deal 1 in draw 3', dealPosition(1, 3), [4, 15, 56, 205, 728, 2505, 8381]],
  ['a late game in draw 3', position(D, 3), [3, 10, 29, 97, 330]],
  ['a blocked game', position(A), [7, 51, 379, 2853]],
])('lines of play from %s, by depth', (_name, start, counts) => {
  expect(counts.map((_, index) => countLines(start, index + 1))).toEqual(counts);
});

test('the recorded games replay to a win, and are never blocked on the way', () => {
  const rows = fixtureRows('games.tsv');
  expect(rows).toHaveLength(6);
  for (const row of rows) {
    let current = position(row.deal, row.draw === '3' ? 3 : 1);
    for (const move of moves(row.moves)) {
      expect(statusOf(current)).toBe('playing');
      current = after(current, [move]);
    }
    expect(statusOf(current)).toBe('won');
  }
});

test('the piles always hold the 52 cards', () => {
  fc.assert(
    fc.property(games, ({ end }) => {
      const cards = PILE_IDS.map((pile) => pileOf(end, pile)).flatMap(({ down, up }) => [...down, ...up]);
      expect(cards.sort((a, b) => a - b)).toEqual(DECK);
    }),
    SEEDED,
  );
});

test('the legal moves are exactly those that play accepts, and playing alters no position', () => {
  const targets = ['foundation', 0, 1, 2, 3, 4, 5, 6] as const;
  const all = [DRAW, ...DECK.flatMap((each) => targets.map((to) => cardMove(each, to)))];
  fc.assert(
    fc.property(games, ({ end }) => {
      const before = formatPosition(end);
      const accepted = all.filter((move) => play(end, move).ok);
      expect(legalMoves(end).map(formatMove).sort()).toEqual(accepted.map(formatMove).sort());
      expect(formatPosition(end)).toBe(before);
    }),
    SEEDED,
  );
});
