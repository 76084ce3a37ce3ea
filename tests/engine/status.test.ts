import { expect, test } from 'vitest';
import {
  after,
  columnRefusal,
  DECK,
  faceDownCount,
  formatCard,
  formatMoves,
  formatPosition,
  foundationCards,
  homeCount,
  legalMoves,
  type Move,
  type Position,
  type Random,
  seededRandom,
  shuffled,
  statusOf,
  stockStops,
  SUITS,
  waysToProgress,
} from '../../src/engine';
import { position } from '../helpers';
import { A, B, C, D } from './samples';

const cardMoves = (line: Move[]) => line.filter(({ type }) => type === 'card').length;
const talon = ({ stock, waste }: Position) => stock.length + waste.length;

const hasProgressed = (start: Position, now: Position) =>
  faceDownCount(now) < faceDownCount(start) || talon(now) < talon(start) || homeCount(now) > homeCount(start);

/** The definition, searched with no shortcut: the fewest card moves that make progress. */
function plainSearch(start: Position, limit = Infinity): number | 'blocked' | 'too many' {
  const seen = new Set<string>();
  for (let depth = 1, level = [start]; level.length > 0; depth++) {
    const nextLevel: Position[] = [];
    for (const current of level) {
      const key = formatPosition(current).replace('T=', '').split(/[ /]/).sort().join();
      if (seen.has(key)) continue;
      if (seen.add(key).size > limit) return 'too many';
      for (const move of legalMoves(current)) {
        const next = after(current, [move]);
        if (hasProgressed(start, next)) return depth;
        (move.type === 'draw' ? level : nextLevel).push(next);
      }
    }
    level = nextLevel;
  }
  return 'blocked';
}

test.each([
  ['moves that only go round in circles', A, 1, 'blocked'],
  ['a King that must come down', B, 3, 'playing'],
  ['a King that can uncover a card', C, 1, 'playing'],
  ['a card on the waste', D, 3, 'playing'],
  ['all cards home', 'F=KKKK T=|/|/|/|/|/|/| S= W=', 1, 'won'],
  [
    'hundreds of thousands of arrangements, all vain',
    'F=2425 T=5D6SKDKHKS|QDJCTH9C8D/|8C7H/3C3H4C|QCJHTC9D/|9S8H7C6H5C4H/|QSJDTS9H8S7D6C5H/|KCQHJSTD/|7S6D S= W=',
    1,
    'blocked',
  ],
] as const)('%s', (_name, text, draw, expected) => {
  expect(statusOf(position(text, draw))).toBe(expected);
});

test.each([
  ['KD>1 d QC>1', B],
  [
    '9S>7 KH>5',
    'F=A3QA T=9C9DJSQDKCKS|8C7D6C/4S5D6S7C8S|KHQCJDTS/2C2S3C4C|KDQS/|5C4D3S/|9S8D7S6D5S/|TC/|JCTD S= W=',
  ],
  [
    '7H>1 7S>2 6S>1 5D>1',
    'F=0077 T=QDKDKHKS|QSJDTS9D8C/|QHJSTD9S8D/TCTHJC|QCJH/|9H/|KC/|/6C6D7C8H8S9C|5D4C S=3D5C2CAC7D4DAD2D3C W=',
  ],
  [
    '7H>1 6H>6 7S>2 6S>1 5H>1 4C>1',
    'F=0077 T=QSKDKHKS|JDTS9D8C/|KCQHJSTD9S8D/TCTHJCQD|QCJH/|9H/|/|7C/5D6C6D8H8S9C|4C S=3D5C2CAC7D4DAD2D3C W=',
  ],
  [
    '8S>4 7H>4 7S>2 6H>2 6S>4 5H>4 d d d d 4C>4',
    'F=0078 T=QSKDKHKS|JDTS/|KCQHJSTD9S8D/9C9DJCQD|QCJH/|TC9H/|/|/5D6C6D7C8C8H|TH S=3D5C2CAC7D4DAD2D3C4C W=',
  ],
])('finds the escape %s', (line, text) => {
  const start = position(text, 3);
  const way = waysToProgress(start).next().value ?? [];
  expect(formatMoves(way)).toBe(line);
  expect(plainSearch(start)).toBe(cardMoves(way));
});

test.each([
  [1, 'TH:0 KC:1 QC:2 JH:3 TC:5'],
  [3, 'TH:0 JH:1 KC:3'],
] as const)('draw %i reaches these cards of the stock, after so many draws: %s', (draw, expected) => {
  const stops = stockStops(position(D, draw));
  expect(stops.map(({ card, draws }) => `${formatCard(card)}:${draws}`).join(' ')).toBe(expected);
});

/** A late game with short runs and hardly any stock, where blocks and long escapes are common. */
function lateGame(random: Random): Position | undefined {
  const level = 3 + random(7);
  const foundations = SUITS.map(() => Math.max(0, Math.min(13, level + random(9) - 4)));
  const home = SUITS.flatMap((suit) => foundationCards(foundations, suit));
  const left = shuffled(DECK, random).filter((card) => !home.includes(card));
  const runs = Array.from({ length: 7 }, () => {
    const up = left.splice(0, Math.min(1, random(8)));
    for (let more = up.length * random(5); more > 0; more--) {
      const at = left.findIndex((card) => !columnRefusal(card, up.at(-1)));
      if (at >= 0) up.push(...left.splice(at, 1));
    }
    return up;
  });
  const columns = runs.map((up) => ({ up, down: left.splice(0, up.length > 0 && random(2) ? 6 : 0) }));
  if (left.length > 6) return undefined;
  const waste = left.splice(0, random(left.length + 1));
  return { draw: random(2) ? 3 : 1, foundations, columns, stock: left, waste };
}

test('agrees with a plain search on late games', () => {
  const random = seededRandom(52);
  const met = { blocked: 0, long: 0 };
  for (let count = 0; count < 8000; count++) {
    const start = lateGame(random);
    if (!start || homeCount(start) === 52) continue;
    const [expected, way] = [plainSearch(start, 100), waysToProgress(start).next().value];
    if (expected === 'too many') continue;
    const name = `${formatPosition(start)} in draw ${start.draw}`;
    expect(statusOf(start), name).toBe(expected === 'blocked' ? expected : 'playing');
    if (way) {
      expect(cardMoves(way), name).toBe(expected);
      expect([way.slice(0, -1), way].map((line) => hasProgressed(start, after(start, line)))).toEqual([
        false,
        true,
      ]);
    }
    if (!way) met.blocked++;
    else if (cardMoves(way) > 2) met.long++;
  }
  expect(met.blocked).toBeGreaterThan(40);
  expect(met.long).toBeGreaterThan(10);
});
