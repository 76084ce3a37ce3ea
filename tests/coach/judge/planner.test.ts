import { expect, test } from 'vitest';
import { lineOf } from '../../../src/coach/judge/search/line';
import { Planner } from '../../../src/coach/judge/search/planner';
import { knowledgeOf, safeCards, slotOf, SETS_SIZE, turnUp } from '../../../src/coach/judge/search/knowledge';
import {
  after,
  DECK,
  faceDownCount,
  formatPosition,
  isSafeHome,
  rankOf,
  stockStops,
  suitOf,
} from '../../../src/engine';
import { drawablePlaces } from '../../../src/solver/bits';
import { samplePositions } from '../positions';

const positions = [...samplePositions(6, 1), ...samplePositions(10, 3)];

test('every plan replays through the engine, turns up one card, and ends on the sets that it foresaw', () => {
  const planner = new Planner(400);
  let replayed = 0;
  for (const start of positions) {
    const knowledge = knowledgeOf(start);
    planner.search(knowledge, 10);
    for (const plan of planner.plans) {
      const end = after(start, [...lineOf(start, planner.steps(plan))]);
      expect(faceDownCount(end)).toBe(faceDownCount(start) - 1);
      const turned = end.columns.find(({ down }, index) => down.length < start.columns[index].down.length)!;
      const foreseen = { ...knowledge, sets: planner.words.slice(plan, plan + SETS_SIZE) };
      turnUp(foreseen, slotOf(turned.up[0]));
      expect(foreseen.sets, formatPosition(start)).toEqual(knowledgeOf(end).sets);
      replayed++;
    }
  }
  expect(replayed).toBeGreaterThan(1000);
});

test('the safe cards are those of the engine', () => {
  for (const start of positions) {
    const { sets } = knowledgeOf(start);
    const near = DECK.filter((card) => rankOf(card) <= start.foundations[suitOf(card)] + 1);
    const safe = near.filter((card) => (safeCards(sets, 0, slotOf(card) >> 5) >> slotOf(card)) & 1);
    expect(safe).toEqual(near.filter((card) => isSafeHome(start, card)));
  }
});

test('the cards that come up in draw 3 are those of the engine', () => {
  for (let size = 1; size <= 24; size++) {
    for (let drawn = 0; drawn <= size; drawn++) {
      const piles = { waste: DECK.slice(0, drawn), stock: DECK.slice(drawn, size) };
      const stops = stockStops({ ...positions[0], ...piles, draw: 3 }).map(({ card }) => card);
      const places = DECK.slice(0, size).filter((place) => (drawablePlaces(size, drawn) >> place) & 1);
      expect(places).toEqual(stops.sort((a, b) => a - b));
    }
  }
});
