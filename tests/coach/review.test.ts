import { afterEach, describe, expect, test, vi } from 'vitest';
import { hint } from '../../src/coach/hint';
import { findLosingMove, lastWinnable, reviewGame } from '../../src/coach/review';
import { stagesOf } from '../../src/coach/review/stages';
import { after, dealPosition, type DrawCount, formatMoves, formatPosition } from '../../src/engine';
import { solve, solving } from '../../src/solver';
import { casualGame } from '../../tools/coach/casual';
import { fixtureRows, moves, position } from '../helpers';

vi.mock('../../src/coach/hint', { spy: true });
vi.mock('../../src/solver', { spy: true });
afterEach(() => void vi.resetAllMocks());

const gamesOf = (file: string) =>
  fixtureRows(file).map((row) => ({
    start: position(row.deal, Number(row.draw) as DrawCount),
    played: moves(row.moves),
    index: row.index,
  }));
const games = gamesOf('lost-games.tsv');
const lostGames = games.filter(({ index }) => index !== 'none');

describe('games judged by another solver', () => {
  test.each(lostGames)('game %# is lost by move $index', ({ start, played, index }) => {
    const before = after(start, played.slice(0, Number(index) - 1));
    const found = findLosingMove(start, played);
    expect(found).toMatchObject({ type: 'lost', index: Number(index) });
    expect(solve(after(before, [found.better])).verdict).toBe('winnable');

    const review = reviewGame(start, played);
    expect(review).toMatchObject({ winnableUntil: index - 1, lostFrom: +index, played: played[index - 1] });
    expect(solve(after(before, review.better)).verdict).toBe('winnable');
    expect(review.better.at(-1).type).toBe('card');
    expect(structuredClone(review)).toEqual(review);
    expect(lastWinnable(start, played)).toBe(index - 1);
  });

  test.each(games.filter(({ index }) => index === 'none'))(
    'game %# can still be won',
    ({ start, played }) => {
      expect(findLosingMove(start, played)).toEqual({ type: 'none' });
      expect(reviewGame(start, played)).toEqual({
        verdict: 'winnable',
        winnableUntil: played.length,
        lostFrom: played.length + 1,
      });
    },
  );
});

test('a won game needs no search', () => {
  const [{ start, played }] = gamesOf('games.tsv');
  expect(reviewGame(start, played)).toMatchObject({ verdict: 'won', winnableUntil: played.length });
  expect(solve).not.toHaveBeenCalled();
});

test.each(['', 'KC>1 QD>1'])('a game lost from the start blames no move of "%s"', (text) => {
  const start = position('F=JQQT T=|/|/|/|/|/|KC/QCKHJSKSKD|QS S= W=');
  const played = moves(text);
  expect(findLosingMove(start, played)).toEqual({ type: 'unwinnable' });
  expect(reviewGame(start, played)).toEqual({ verdict: 'lostFromStart', winnableUntil: -1, lostFrom: 0 });
  expect(lastWinnable(start, played)).toBe('unwinnable');
});

test('progress only rises, and ends at 1', () => {
  const shares = [];
  reviewGame(lostGames[0].start, lostGames[0].played, {}, (share) => shares.push(share));
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares[0]).toBeGreaterThanOrEqual(0);
  expect(shares.at(-1)).toBe(1);
});

test.each([1, 3] as const)('in draw %i, the moves that are skipped never change the verdict', (draw) => {
  for (let deal = 1; deal <= 12; deal++) {
    const start = dealPosition(deal, draw);
    const played = casualGame(start, deal);
    const verdictAt = (count: number) => solve(after(start, played.slice(0, count)), { nodes: 3000 }).verdict;
    for (const { first, last } of stagesOf(start, played)) {
      expect([verdictAt(first), verdictAt(last)]).not.toEqual(['winnable', 'unwinnable']);
    }
  }
});

describe('searches that give up', () => {
  const [{ start, played, index }] = lostGames;
  const stages = stagesOf(start, played);
  const firstLost = stages.findIndex(({ first }) => first === Number(index));

  function giveUpAt(isHard: (stage: number) => boolean) {
    const texts = stages.map((stage) => formatPosition(stage.position));
    vi.mocked(solving).mockImplementation(function* (at) {
      yield 0;
      const stage = texts.indexOf(formatPosition(at));
      const verdict = isHard(stage) ? 'unknown' : stage < firstLost ? 'winnable' : 'unwinnable';
      return { verdict, nodes: 1, moves: [] };
    });
  }

  test('do not matter when the two positions around the losing move are decided', () => {
    giveUpAt((stage) => stage !== firstLost && stage !== firstLost - 1);
    expect(lastWinnable(start, played)).toBe(index - 1);
  });

  test('leave the stretch that they cover undecided, and blame no move', () => {
    giveUpAt((stage) => stage === firstLost - 1);
    const winnableUntil = stages[firstLost - 2].last;
    expect(reviewGame(start, played)).toEqual({ verdict: 'undecided', winnableUntil, lostFrom: +index });
    expect(findLosingMove(start, played)).toEqual({ type: 'unknown' });
    expect(lastWinnable(start, played)).toBe(winnableUntil);
  });

  test('prove nothing when they all do', () => {
    giveUpAt(() => true);
    expect(lastWinnable(start, played)).toBe('unknown');
  });
});

describe('mistake or bad luck', () => {
  // The 10 of hearts may go home, but that regroups the stock and loses.
  const start = position('F=9Q99 T=|/|/|/|/KSKHQHJC|QS/|/KDTS|JS S=KCQCJH W=TCTH', 3);
  const reason = { key: 'hint.reason.regroups' } as const;
  const hintOf = (plan: string) => ({ moves: moves(plan), principle: 'stock', reason });

  test('a mistake gets the plan of the hint, its reason, and the lesson for the fault', () => {
    vi.mocked(hint).mockReturnValue(hintOf('d d d KC>1'));
    const review = reviewGame(start, moves('TH>f'));
    expect(review).toMatchObject({ verdict: 'mistake', index: 1, lesson: 'dont-rush-home', reason });
    expect(formatMoves(review.better)).toBe('d d d KC>1');
  });

  test.each([
    ['is the hint', 'TH>f'],
    ['is the card move of a hint that draws first', 'd d d d d TH>f'],
    ['is not the hint, which loses too', 'TH>7'],
  ])('a move that %s is bad luck', (_case, plan) => {
    vi.mocked(hint).mockReturnValue(hintOf(plan));
    const review = reviewGame(start, moves('TH>f'));
    expect(review).toMatchObject({ verdict: 'badLuck', index: 1 });
    expect(solve(after(start, review.better)).verdict).toBe('winnable');
  });

  test('a move that goes on with the plan of an earlier hint is bad luck', () => {
    const [{ start: deal, played, index }] = lostGames;
    const before = formatPosition(after(deal, played.slice(0, index - 1)));
    const keeps = { ...hintOf(''), moves: [findLosingMove(deal, played).better] };
    const verdictIfEarlierHint = (earlier) => {
      vi.mocked(hint).mockImplementation((at) => (formatPosition(at) === before ? keeps : earlier));
      return reviewGame(deal, played).verdict;
    };
    expect(formatMoves(played.slice(index - 3, index))).toBe('2H>f d 4D>3');
    expect(verdictIfEarlierHint(hintOf('d 4D>3'))).toBe('badLuck');
    expect(verdictIfEarlierHint(hintOf('7D>2'))).toBe('mistake');
  });
});
