import { describe, expect, test } from 'vitest';
import { faultOf } from '../../src/coach/judge';
import { turnsUp } from '../../src/coach/patterns';
import { casualGame } from '../../src/coach/players/casual';
import { FITTED, skillOf } from '../../src/coach/skill/estimate';
import { sampleOf } from '../../src/coach/skill/measure';
import { tellsOfPlayer } from '../../src/coach/skill/sample';
import { FIGURES } from '../../src/coach/method/card';
import { after, dealPosition, faceDownCount, finishingMoves, seededRandom, sum } from '../../src/engine';
import { PLAYERS } from '../../tools/calibration/players';
import { reshuffled } from '../../tools/coach/reshuffle';
import { moves } from '../helpers';

const { Method } = PLAYERS.check;
const lossOf = (game) => sum(sampleOf(game, 'random').losses);

describe('a game’s sample', () => {
  // In this position the 7 of spades covers five cards, and the 7 of clubs would take its place.
  const deal = dealPosition(6, 1);
  const start = after(deal, casualGame(deal, 6).slice(0, 52));
  const [right, wrong] = [moves('7S>4'), moves('7C>4')];

  test('loses what a fault cost, whatever card turns up', () => {
    const lost = lossOf({ start, moves: wrong });
    expect(lost - lossOf({ start, moves: right })).toBeCloseTo(faultOf(start, wrong[0]).cost, 1);
    expect(turnsUp(start, wrong[0])).toBe(true);
    expect(lossOf({ start: reshuffled(start, seededRandom(1)), moves: wrong })).toBe(lost);
  });

  test.each(['slips', 'tries'])('keeps a fault that was taken back, among its %s', (field) => {
    expect(lossOf({ start, moves: right, [field]: [{ start, moves: wrong }] })).toBe(
      lossOf({ start, moves: wrong }),
    );
  });

  test('leaves out the moves that were given', () => {
    expect(lossOf({ start, moves: wrong, given: [0] })).toBe(0);
    const won = { start: dealPosition(2, 1), moves: Method(dealPosition(2, 1), 0) };
    expect(tellsOfPlayer(sampleOf(won, 'random'))).toBe(true);
    expect(tellsOfPlayer(sampleOf({ ...won, given: [...won.moves.keys()] }, 'random'))).toBe(false);
  });

  test('counts a win that was given up, but not one that would finish by itself', () => {
    const start = dealPosition(2, 1);
    const line = Method(start, 0);
    const until = (holds) =>
      line.slice(
        0,
        line.findIndex((_, count) => holds(after(start, line.slice(0, count)))),
      );
    const givenUp = (played) => sampleOf({ start, moves: played }, 'random').givenUp;
    expect(givenUp(until((position) => faceDownCount(position) === 1))).toBeGreaterThan(0.95);
    expect(givenUp(until(finishingMoves))).toBeUndefined();
  });
});

describe.each([1, 3] as const)('the figure in draw %i', (draw) => {
  const samplesOf = (player) =>
    Array.from({ length: 12 }, (_, index) => {
      const start = dealPosition(40_000 + index, draw);
      return sampleOf({ start, moves: player(start, index) }, 'random');
    });
  const [casual, method] = [casualGame, Method].map(samplesOf);

  test('is near what the casual player and the Method win, and tells them apart', () => {
    const [weak, strong] = [skillOf(casual, draw), skillOf(method, draw)];
    expect(Math.abs(weak.share - FITTED[draw].casual)).toBeLessThan(0.12);
    expect(Math.abs(strong.share - FIGURES[draw].wins.share)).toBeLessThan(0.12);
    expect(weak.high).toBeLessThan(strong.low);
  });

  test('stays near a middling guess after one game, and grows surer with more', () => {
    const [first, later] = [skillOf(casual.slice(0, 1), draw), skillOf([...casual, ...casual], draw)];
    expect(Math.abs(first.share - skillOf([], draw).share)).toBeLessThan(0.16);
    expect([first.isProvisional, later.isProvisional]).toEqual([true, false]);
    expect(later.high - later.low).toBeLessThan(first.high - first.low);
  });

  test('falls for a player who gives games up, and ignores a game played by hints', () => {
    const { share } = skillOf(method, draw);
    const quit = sampleOf({ start: dealPosition(1, draw), moves: [] }, 'random');
    const hinted = { level: 'easy', stakes: [0, 0, 0, 0], losses: [0, 0, 0, 0] };
    expect(skillOf([...method, quit, quit, quit], draw).share).toBeLessThan(share - 0.05);
    expect(skillOf([...method, hinted], draw)).toEqual(skillOf(method, draw));
  });
});
