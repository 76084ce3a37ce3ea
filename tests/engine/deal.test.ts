import { expect, test } from 'vitest';
import { dealCards, dealPosition, formatDeal, seededRandom, shuffled } from '../../src/engine';

// Links and saved games rest on these: they never change.
test.each([
  [
    1,
    '7H 5H 8H 8C KD 6D 4C TC 6S AH 3H KC AC 9H 2S 3C 5S 5D JD 9D KH QH 7D 6C 4H JC 5C 9C 4S AD JH 4D 9S 6H QD KS 3D 2H 7S 2C 8S TH JS QC TS QS 2D AS 7C 8D TD 3S',
  ],
  [
    2,
    'JS 4S AS 8C 9C 9H 4D 3S 4H 2H KC 6S 2C QD QC QH TH TS 3C 5C AD 5S 7C 8D 5H TC 6D KH AC 2D 7D 3H 7S QS 9S 4C JD 6H 8S 7H KD JH 9D 2S 3D KS 8H JC 6C AH TD 5D',
  ],
  [
    2147483648,
    '7C 9C JS 8S 3H KH AD 8D 4D 6D 7H 6H QH 7S QS JD AS 2H TS KS 5D 8C 9S 5S 2C TC AH 5C 2S JC 2D TH 6C JH 3D 3C QD QC AC 9D 4S 9H 4C KC TD 3S 4H 5H 7D KD 6S 8H',
  ],
  [
    4294967295,
    'KD 9S 9H 8S 3H 8H AH 8D 6C JS 4C 5S 2S 2D 6D 7S TS TC 6H 3S 4D TH 4H KS KC 3D JH TD JC 2C QD 5D 2H KH QS 5H AS 8C AC 5C 7H QH 7D JD AD 9C 6S 7C 3C QC 9D 4S',
  ],
])('deal %i is pinned', (number, cards) => {
  expect(formatDeal(dealCards(number))).toBe(cards);
});

test('a deal has columns of 1 to 7 cards, one face up on each, then 24 in the stock', () => {
  const { columns, stock, waste, foundations } = dealPosition(1, 1);
  expect(columns.map(({ down }) => down.length)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(columns.map(({ up }) => up.length)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  expect([stock.length, waste, foundations]).toEqual([24, [], [0, 0, 0, 0]]);
  expect([...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock]).toEqual(dealCards(1));
});

/** How far the counts are from even: chi-squared, in standard deviations from its mean. */
function unevenness(outcomes: number[], cells: number, freedom = cells - 1) {
  const counts = Array<number>(cells).fill(0);
  for (const outcome of outcomes) counts[outcome]++;
  const even = outcomes.length / cells;
  const chiSquared = counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  return Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom);
}

const deals = Array.from({ length: 20_000 }, (_, index) => dealCards(index + 1));

test('each card is as likely in each place', () => {
  const outcomes = deals.flatMap((cards) => cards.map((card, place) => card * 52 + place));
  expect(unevenness(outcomes, 52 * 52, 52 * 51)).toBeLessThan(4);
});

test.each([0, 51])('a deal says nothing of the next one’s card %i', (place) => {
  const outcomes = deals.slice(1).map((cards, index) => cards[place] * 52 + deals[index][place]);
  expect(unevenness(outcomes, 52 * 52)).toBeLessThan(4);
});

test('each order of four items is as likely', () => {
  const random = seededRandom(1);
  const orders = Array.from({ length: 24_000 }, () => shuffled([0, 1, 2, 3], random).join(''));
  const known = [...new Set(orders)];
  expect(known).toHaveLength(24);
  expect(
    unevenness(
      orders.map((order) => known.indexOf(order)),
      24,
    ),
  ).toBeLessThan(4);
});

test('a bound that does not divide 2³² favours no result', () => {
  const random = seededRandom(1);
  const thirds = Array.from({ length: 3000 }, () => Math.floor(random(3 * 2 ** 30) / 2 ** 30));
  expect(unevenness(thirds, 3)).toBeLessThan(4);
});
