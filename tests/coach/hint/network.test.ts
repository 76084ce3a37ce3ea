import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe, MAX_FACTS, ROWS } from '../../../src/coach/hint/features';
import { chanceOf, Network, UNIT, WIDTH } from '../../../src/coach/hint/network';
import { Planner } from '../../../src/coach/hint/planner';
import { knowledgeOf, slotOf, TABLE_SIZE, turnUp } from '../../../src/coach/hint/table';
import draw1 from '../../../src/coach/hint/weights/draw1.json';
import draw3 from '../../../src/coach/hint/weights/draw3.json';
import { dealPosition } from '../../../src/engine';

test('packed sums equal plain ones, up to the largest weights', () => {
  const byte = fc.oneof(fc.constantFrom(-127, 127), fc.integer({ min: -127, max: 127 }));
  const row = fc.array(byte, { minLength: WIDTH, maxLength: WIDTH });
  const output = Array.from({ length: WIDTH }, (_, unit) => unit - 7.5);
  fc.assert(
    fc.property(row, row, fc.nat(MAX_FACTS), (first, second, split) => {
      const rows = new Uint16Array(MAX_FACTS).fill(1, split);
      const sums = first.map((weight, unit) => weight * split + second[unit] * (MAX_FACTS - split));
      const plain = sums.reduce(
        (total, sum, unit) => total + (unit > 0 && sum < 0 ? 0 : sum) * output[unit],
        0,
      );
      const network = new Network(Int8Array.from([...first, ...second]), output);
      expect(network.logOdds({ rows, count: MAX_FACTS })).toBeCloseTo(plain / UNIT);
    }),
    { seed: 1 },
  );
});

test.each([-6, -1, 0, 0.5, 3])('log-odds of %d give the logistic chance', (logOdds) => {
  expect(chanceOf(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 2);
});

// Fails when the facts have changed and the network was not trained again.
test.each([
  [1, draw1, 0.7],
  [3, draw3, 0.4],
] as const)('in draw %i, the network alone plays well and knows its chances', (draw, weights, floor) => {
  expect(atob(weights.rows)).toHaveLength(ROWS[draw] * WIDTH);
  const network = Network.from(weights);
  const planner = new Planner(400);
  const games = 600;
  let [wins, foreseen] = [0, 0];
  for (let deal = 1; deal <= games; deal++) {
    const start = dealPosition(deal, draw);
    const knowledge = knowledgeOf(start);
    const cleared = start.columns
      .flatMap(({ down }) => down)
      .every((card, turn) => {
        planner.search(knowledge, 30);
        if (planner.plans.length === 0) return false;
        const ratings = planner.plans.map((plan) =>
          network.logOdds(describe(planner.words, plan, knowledge)),
        );
        const plan = planner.plans[ratings.indexOf(Math.max(...ratings))];
        if (turn === 0) foreseen += chanceOf(Math.max(...ratings));
        knowledge.table.set(planner.words.subarray(plan, plan + TABLE_SIZE));
        turnUp(knowledge, slotOf(card));
        return true;
      });
    wins += Number(cleared);
  }
  expect(wins / games).toBeGreaterThan(floor);
  expect(Math.abs(foreseen - wins) / games).toBeLessThan(0.06);
});
