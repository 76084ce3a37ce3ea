import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_FACTS, STAGES } from '../../../src/coach/judge/network/facts';
import { describe, ROWS } from '../../../src/coach/judge/network/features';
import { chanceOf, Network, UNIT, unpackRows, WIDTH } from '../../../src/coach/judge/network/network';
import draw1 from '../../../src/coach/judge/network/weights/draw1.json';
import draw3 from '../../../src/coach/judge/network/weights/draw3.json';
import { Glance } from '../../../src/coach/judge/search/glance';
import { knowledgeOf, slotOf, turnUp } from '../../../src/coach/judge/search/knowledge';
import { Planner } from '../../../src/coach/judge/search/planner';
import { dealPosition, seededRandom } from '../../../src/engine';
import { Learner } from '../../../tools/network/learner';
import { samplePositions } from '../positions';

/** The facts of a few plans in each position. */
function* someFacts(deals: number, draw: 1 | 3) {
  const planner = new Planner(400);
  for (const start of samplePositions(deals, draw)) {
    const knowledge = knowledgeOf(start);
    planner.search(knowledge, 3);
    for (const plan of planner.plans) yield describe(planner.words, plan, knowledge);
  }
}

test('packed sums equal plain ones', () => {
  const byte = fc.oneof(fc.constantFrom(-127, 127), fc.integer({ min: -127, max: 127 }));
  const row = fc.array(byte, { minLength: WIDTH, maxLength: WIDTH });
  const output = Array.from({ length: STAGES * WIDTH }, (_, unit) => (unit % 13) - 6.5);
  const count = 32;
  fc.assert(
    fc.property(row, row, fc.nat(count), fc.nat(STAGES - 1), (first, second, split, stage) => {
      const rows = new Uint16Array(MAX_FACTS).fill(1, split);
      const sums = first.map((weight, unit) => weight * split + second[unit] * (count - split));
      const plain = sums.reduce(
        (total, sum, unit) => total + (unit > 0 && sum < 0 ? 0 : sum) * output[stage * WIDTH + unit],
        0,
      );
      const network = new Network(Int8Array.from([...first, ...second]), output);
      expect(network.logOdds({ rows, count, stage })).toBeCloseTo(plain / UNIT);
    }),
    { seed: 1 },
  );
});

test.each([-6, -1, 0, 0.5, 3])('log-odds of %d give the logistic chance', (logOdds) => {
  expect(chanceOf(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 2);
});

test.each([
  [1, draw1],
  [3, draw3],
] as const)('in draw %i, every fact has a row, and the sums stay far from overflowing', (draw, weights) => {
  const bytes = unpackRows(weights.rows);
  expect(bytes).toHaveLength(ROWS[draw] * WIDTH);
  let [lastRow, largestSum] = [0, 0];
  for (const { rows, count } of someFacts(10, draw)) {
    const facts = [...rows.subarray(0, count)];
    lastRow = Math.max(lastRow, ...facts);
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = facts.reduce((total, row) => total + bytes[row * WIDTH + unit], 0);
      largestSum = Math.max(largestSum, Math.abs(sum));
    }
  }
  expect(lastRow).toBeLessThan(ROWS[draw]);
  expect(largestSum).toBeLessThan(3000);
});

test('the learner learns, and the network that it writes rates as it does', async () => {
  const learner = await Learner.create(ROWS[1], seededRandom(1));
  const [facts] = someFacts(1, 1);
  for (let lesson = 0; lesson < 200; lesson++) learner.learn(facts, 0.9, 0.02);
  learner.settle();
  expect(chanceOf(learner.logOdds(facts))).toBeCloseTo(0.9, 2);
  expect(chanceOf(Network.from(learner.weights()).logOdds(facts))).toBeCloseTo(0.9, 1);
});

// Fails when the facts have changed and the network was not trained again.
test.each([
  [1, draw1, 0.71],
  [3, draw3, 0.44],
] as const)('in draw %i, the network alone plays well and knows its chances', (draw, weights, floor) => {
  const glance = new Glance(Network.from(weights));
  const games = 800;
  let [wins, foreseen] = [0, 0];
  for (let deal = 1; deal <= games; deal++) {
    const start = dealPosition(deal, draw);
    const knowledge = knowledgeOf(start);
    const cards = start.columns.flatMap(({ down }) => down);
    let chance = glance.at(knowledge);
    foreseen += chance;
    while (glance.best >= 0) {
      glance.planner.copySets(glance.planner.plans[glance.best], knowledge.sets);
      turnUp(knowledge, slotOf(cards.pop()));
      chance = glance.at(knowledge);
    }
    wins += chance;
  }
  expect(wins / games).toBeGreaterThan(floor);
  expect(Math.abs(foreseen - wins) / games).toBeLessThan(0.05);
});
