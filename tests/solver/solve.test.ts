import { describe, expect, test } from 'vitest';
import { after, dealPosition, type DrawCount, isWon } from '../../src/engine';
import { solve } from '../../src/solver';
import { fixtureRows, moves, position } from '../helpers';

const A = 'F=JQQT T=|/|/|/|/|/|KC/QCKHJSKSKD|QS S= W=';
const B = 'F=TKKK T=|/|/|/|/|/|/|KC S=JCQC W=';
const C = 'F=KKA0 T=|/|/|/|/|/|/2S4S6S8STSQS|KSQHJSTH9S8H7S6H5S4H3S2HAS S=3H5H7H9HJHKH W=';
const D = 'F=9Q99 T=|/|/|/|/KSKHQHJC|QS/|/KDTS|JS S=KCQCJH W=TCTH';
const WON = 'F=KKKK T=|/|/|/|/|/|/| S= W=';

function expectVerdict(start, verdict) {
  const solution = solve(start);
  expect(solution.verdict).toBe(verdict);
  if (verdict === 'winnable') expect(isWon(after(start, solution.moves))).toBe(true);
  else expect(solution.moves).toEqual([]);
}

describe('verdicts', () => {
  test.each([
    ['legal moves that lead nowhere lose', A, 1, '', 'unwinnable'],
    ['draws and foundation moves win in draw 1', B, 1, '', 'winnable'],
    ['a King comes down to unlock the stock in draw 3', B, 3, '', 'winnable'],
    ['the longest column is played out', C, 1, '', 'winnable'],
    ['a safe card must wait in the waste in draw 3', D, 3, '', 'winnable'],
    ['taking that card at once loses', D, 3, 'TH>f', 'unwinnable'],
  ])('%s', (_name, text, draw, played, verdict) => {
    expectVerdict(after(position(text, draw as DrawCount), moves(played)), verdict);
  });

  // Each is lost to a solver in which one pruning rule goes a little too far.
  test.each(fixtureRows('solver-narrow-wins.tsv'))('$why', (row) => {
    expectVerdict(position(row.position, Number(row.draw) as DrawCount), 'winnable');
  });

  test('a won position is winnable with no move and no budget', () => {
    expect(solve(position(WON), { nodes: 0 })).toEqual({ verdict: 'winnable', nodes: 0, moves: [] });
  });

  test.each(['solver-deals.tsv', 'solver-positions.tsv'])('agree with lonelybot on %s', (file) => {
    for (const row of fixtureRows(file)) {
      expectVerdict(position(row.deal ?? row.position, Number(row.draw) as DrawCount), row.verdict);
    }
  });
});

describe.each([1, 3] as const)('the budget in draw %i', (draw) => {
  const solved = Array.from({ length: 60 }, (_, index) => dealPosition(index + 1, draw))
    .map((start) => ({ start, solution: solve(start, { nodes: 20_000 }) }))
    .filter(({ solution }) => solution.verdict !== 'unknown');

  test('is never overspent, and running out proves nothing', () => {
    const verdicts = new Set();
    for (const { start, solution } of solved) {
      for (const nodes of [0, 1, 10, solution.nodes >> 1, solution.nodes - 1]) {
        const short = solve(start, { nodes });
        expect(short.nodes).toBeLessThanOrEqual(nodes);
        expect([solution.verdict, 'unknown']).toContain(short.verdict);
        if (short.verdict === 'unknown') expect(short.moves).toEqual([]);
        verdicts.add(short.verdict);
      }
    }
    expect(verdicts).toContain('unknown');
  });

  test('gives the same answer whatever was solved before', () => {
    for (const { start, solution } of solved.toReversed()) {
      expect(solve(start, { nodes: 20_000 })).toEqual(solution);
    }
  });

  test('costs nodes, never a wrong verdict, when the table is too small', () => {
    let slower = 0;
    for (const { start, solution } of solved) {
      const cramped = solve(start, { nodes: 40_000, tableBytes: 0 });
      expect([solution.verdict, 'unknown']).toContain(cramped.verdict);
      if (cramped.nodes > solution.nodes) slower++;
    }
    expect(slower).toBeGreaterThan(0);
  });
});
