import { expect, test } from 'vitest';
import { knowledgeOf, slotOf } from '../../../src/coach/judge/search/knowledge';
import { movedSlot, Planner } from '../../../src/coach/judge/search/planner';
import { whyWorse } from '../../../src/coach/judge/why';
import { loadEntries, loadPuzzle } from '../../../src/coach/puzzles/catalogue';
import { nextOnLadder } from '../../../src/coach/puzzles/pick';
import { verdictOn } from '../../../src/coach/puzzles/verdict';
import { goalOf, praiseOf } from '../../../src/coach/puzzles/words';
import { after } from '../../../src/engine';
import { cardsIn, loadLanguage, say } from '../../../src/locales';
import { quantile } from '../../../tools/bench/figures';
import { flawOf, wordCount } from '../../../tools/reasons/claims';
import { cardMoves, turnsUp } from '../../../tools/reasons/table';
import { moves, position } from '../../helpers';

await loadLanguage('fr');
const entries = await loadEntries();
const sample = await Promise.all(entries.filter((_, at) => at % 20 === 0).map(loadPuzzle));
const puzzle = (id: string) => loadPuzzle(entries.find((entry) => entry.id === id));

test('the reason of a trap is true and short, and seven in ten name a rule', () => {
  const reasons = sample.map(({ id, start, tempting: played, right: better }) => {
    const why = whyWorse(after(start, played.slice(0, -1)), played.at(-1), better, [], start);
    expect(flawOf({ start, played, better }, why), id).toBeUndefined();
    return why;
  });
  const words = reasons.map(({ why }) => wordCount(why));
  expect(quantile(words, 0.5)).toBeLessThanOrEqual(25);
  expect(Math.max(...words)).toBeLessThanOrEqual(40);
  expect(reasons.filter(({ rule }) => rule !== 'exception').length).toBeGreaterThan(0.7 * reasons.length);
});

test.each([
  [
    '1y29764',
    'Prendre le 8 de cœur avant l’As de trèfle fait sortir le 2 de trèfle trop tôt, sans place où aller.',
    'l’As de trèfle avant le 8 de cœur',
  ],
  [
    '1jaebqr',
    'Prendre le 4 de carreau avant le 7 de trèfle fait sortir le 6 de carreau trop tôt, sans place où aller.',
    'le 7 de trèfle avant le 4 de carreau',
  ],
])(
  'in %s the answer makes the same placement, so the order is blamed and praised',
  async (id, cause, praise) => {
    const problem = await puzzle(id);
    expect(say(verdictOn(problem, problem.tempting).explained.why[0])).toBe(cause);
    expect(say(praiseOf(problem, problem.right))).toContain(praise);
  },
);

test.each([
  ['17c4mw9', 'safe-home', /le 4 de carreau, qui devait accueillir le 3 de trèfle\.$/],
  ['1xltwun', 'plan', /du 6 de carreau, qui devait laisser sa colonne au Roi de carreau\.$/],
  // The 5 of spades, which takes that place, could carry the 4 of hearts too.
  ['1a5rrm', 'exception', /du 5 de trèfle, qui devait redescendre pour dégager le 4 de trèfle\.$/],
  ['1qd9t8a', 'deepest', /le 5 de carreau\. Ce coup vise une colonne moins profonde\.$/],
  ['1gczwlw', 'turn-up', /qui pouvait monter\. Un autre coup retournait une carte\.$/],
  ['1wk0kea', 'safe-home', /^Monter le 4 de pique décale les paquets/],
  // The answer takes the column of the face-down King too.
  ['306xa3', 'plan', /^Ce Roi ne peut pas accueillir la Dame de trèfle/],
  // The answer sends the same 4 of hearts home.
  ['i224h8', 'exception', /^Prendre le 4 de cœur avant le Valet de cœur/],
])('in %s, the cause says what is lost and leads to the rule: %s', async (id, rule, words) => {
  const problem = await puzzle(id);
  const { explained } = verdictOn(problem, problem.tempting);
  expect(say(explained.why[0])).toMatch(words);
  expect(explained.rule).toBe(rule);
});

test.each([
  ['1ghlnvi', 0, /place du 6 de carreau, qui aurait fait sortir le Roi de carreau/],
  ['1c2yrex', 0, /place du Roi de pique, qui devait faire sortir le 9 de cœur/],
  // The trap moves the same 3 of hearts.
  ['py6qr6', 1, /^Commencez par le 2 de trèfle, pour libérer le 3 de cœur/],
])('in %s, sentence %i agrees with the table that the trap leaves', async (id, at, words) => {
  const problem = await puzzle(id);
  expect(say(verdictOn(problem, problem.tempting).explained.why[at])).toMatch(words);
});

test('a goal never names the first move, and the praise names a card', () => {
  for (const problem of sample) {
    const [goal, praise] = [goalOf(problem), praiseOf(problem, problem.right)];
    expect(cardsIn(goal), problem.id).not.toContain(cardMoves(problem.right)[0].card);
    expect(cardsIn(praise)).not.toEqual([]);
    expect(`${say(goal)} ${say(praise)}`).not.toMatch(/[{}$]|judge\.|puzzles\.|undefined|NaN/);
  }
});

test('fifteen puzzles in a row are asked and praised in several ways', async () => {
  const met = { attempts: {}, lately: [] };
  const problems = [];
  while (problems.length < 15) {
    const entry = nextOnLadder(entries, 1200, met);
    met.attempts[entry.id] = {};
    met.lately.push(entry.id);
    problems.push(await loadPuzzle(entry));
  }
  expect(new Set(problems.map((problem) => goalOf(problem).key)).size).toBeGreaterThanOrEqual(5);
  expect(new Set(problems.map((each) => praiseOf(each, each.right).values.idea)).size).toBeGreaterThanOrEqual(
    4,
  );
});

test('the praise is of the line played, which need not be the stored one', async () => {
  const problem = await puzzle('cju6u');
  expect(say(praiseOf({ ...problem, right: [] }, moves('5C>3 4H>3')))).toContain(
    'redescendre le 5 de trèfle',
  );
});

const planner = new Planner(20_000);

/** Whether a player who makes the blamed move can still do all that the goal asks. */
function isMetByTrap({ start, right, tempting }, { key }): boolean {
  const [before, move] = [after(start, tempting.slice(0, -1)), tempting.at(-1)];
  const prize = cardMoves(right).at(-1).card;
  const asksForPrize = /\.(free|under|blocks|home|order|bring|kingFor|which|first)$/.test(key);
  if (!asksForPrize || turnsUp(before, move)) return asksForPrize && move.card === prize;
  planner.search(knowledgeOf(after(before, [move])), Infinity);
  return planner.plans.some((plan) => movedSlot(planner.lastStep(plan)) === slotOf(prize));
}

test('no stored puzzle sets a goal that its trap reaches too', async () => {
  const puzzles = await Promise.all(entries.map(loadPuzzle));
  expect(puzzles.filter((each) => isMetByTrap(each, goalOf(each))).map(({ id }) => id)).toEqual([]);
});

test.each([
  [
    'F=A0A0 T=|9D8S7D6S5D/5H|7C6H5S/TSJH|2D/|KDQC/JCKH|9C/JD2H8H|9S/4S3C4HJSKCTH|KSQD S=AS8CQH2C6C3H9H3DQS7H W=AD5C2S4CTD7S8D6D3STC4D',
    '4D>2',
    'd d d d d d d d d AS>f 4D>2 d 2C>f d d d d d d 3S>2 2D>2',
    'Il y a plusieurs façons de libérer le 2 de carreau : pensez aux paquets de trois.',
    'Commencez par l’As de pique : vous libérerez tout de même le 2 de carreau.',
  ],
  [
    'F=A0A0 T=|/5H|7C6H5S4D3S2D/|TS9D8S7D6S5D/|KDQCJH/JCKH|9C/JD2H8H|9S/4S3C4HJSKCTH|KSQD S=TCAS8CQH2C6C3H9H3DQS7H W=AD5C2S4CTD7S8D6D',
    'TS>4',
    'KS>1',
    'Un seul coup suffit pour retourner une carte. Choisissez-le bien.',
    'Jouez seulement le Roi de pique, qui couvre 6 cartes : le reste attendra.',
  ],
])(
  'when the same card is freed after %#, neither goal nor advice says otherwise',
  (table, trap, line, ...words) => {
    const problem = { start: position(table, 3), tempting: moves(trap), right: moves(line) };
    const told = [goalOf(problem), verdictOn(problem, problem.tempting).explained.why[1]];
    expect(told.map((text) => say(text).replace(/\s/g, ' '))).toEqual(words);
  },
);
