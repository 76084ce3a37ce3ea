import { expect, test } from 'vitest';
import { DECK, type DrawCount, finishingMoves, formatCard, Game, gameScore, scoreOf } from '../../src/engine';
import { moves, position } from '../helpers';
import { ENDGAME, MIDGAME } from './samples';

const score = (text: string, line: string, draw: DrawCount = 1, seconds?: number) =>
  scoreOf(new Game(position(text, draw), [moves(line)]).plays, draw, seconds);

test.each([
  ['a draw', 'd', 0],
  ['waste to column', '7C>1', 5],
  ['a card turned up', '7S>1', 5],
  ['column to foundation', 'AC>f', 10],
  ['waste to foundation', 'AC>f d 2C>f', 20],
  ['column to column', '6H>2 7C>1 6H>1 6H>2', 10],
  ['foundation to column', 'AC>f d 2C>f 5H>3', 5],
  ['never below zero', '5H>3 AC>f', 10],
])('%s: %s scores %i', (_name, line, expected) => {
  expect(score(MIDGAME, line)).toBe(expected);
});

test.each([
  [1, 1, 115 - 100],
  [3, 3, 115],
  [3, 4, 115 - 20],
  [3, 5, 115 - 40],
] as const)('in draw %i, %i recycles leave %i', (draw, recycles, expected) => {
  const start = 'F=2KKK T=QCJCTC9C8C|7C/6C5C4C|3C/|/|/|/|/| S= W=KC';
  const line = `3C>f 4C>f 5C>f 6C>f 7C>f 8C>f 9C>f TC>f ${'d d '.repeat(recycles)}`;
  expect(score(start, line, draw)).toBe(expected);
});

const WIN = 'QS>f KH>f QC>f KS>f KD>f d KC>f';

test.each([
  ['an untimed win', WIN, undefined, 65],
  ['time costs 2 each 10 seconds', 'QS>f', 29, 6],
  ['a win in 30 seconds has no bonus', WIN, 30, 59],
  ['a slower one has', WIN, 100, 45 + 7000],
  ['a game that is not won has none', 'QS>f', 100, 0],
])('%s', (_name, line, seconds, expected) => {
  expect(score(ENDGAME, line, 1, seconds)).toBe(expected);
});

test('the best game scores 745', () => {
  const tableau = 'AC AH AD 2D 2C AS 3D 3C 2S 2H 4H 4D 4C 3S 3H 6C 5S 5H 5D 5C 4S 7S 7H 7D 7C 6S 6H 6D';
  const stock = 'KC KD KH KS QD QC QS QH JC JD JH JS TD TC TS TH 9C 9D 9H 9S 8D 8C 8S 8H';
  const home = DECK.map((card) => `${formatCard(card)}>f`);
  const building = stock.split(' ').map((card, index) => `d ${card}>${(index % 4) + 1}`);
  const line = [...home.slice(0, 28), ...building, ...home.slice(28)].join(' ');
  const game = new Game(position(`${tableau} ${stock}`), [moves(line)]);
  expect([game.status, scoreOf(game.plays, 1)]).toEqual(['won', 745]);
});

test('finishing costs no pass, while the player’s own pass still does', () => {
  const start = position('F=JJJT T=|JS/|/|/|/|/|/| S= W=QSKSQCKCQDKDQHKH');
  const finish = finishingMoves(start)!;
  expect(gameScore(new Game(start, [finish]))).toBe(90);
  expect(
    gameScore(
      new Game(
        start,
        finish.map((move) => [move]),
      ),
    ),
  ).toBeLessThan(90);
});
