import { describe, expect, test } from 'vitest';
import { JUDGE_EDITION } from '../../src/coach/judge/edition';
import { BEFORE_FIRST_GAME, STAGES } from '../../src/coach/lessons';
import { RULE_IDS, TEACHING } from '../../src/coach/method/card';
import { LESSON_OF_THEME, RULE_OF_THEME, THEMES } from '../../src/coach/themes';
import { drillsBefore } from '../../src/features/home/suggestion';
import { loadLanguage } from '../../src/locales';
import { masteryWords } from '../../src/parts/course-words';
import { freshAdvice } from '../../src/player/advice';
import { courseOf, stageOf } from '../../src/player/course';
import { masteryOf } from '../../src/player/mastery';

const TODAY = '2027-03-20';
const sample = { level: 'random', stakes: [1, 1, 1], losses: [0, 0, 0] };

/** Each rule as [kept, met, cost], in every game. */
function games(count, rules = {}, more = {}) {
  const counts = Object.entries(rules).map(([rule, [kept, met, cost = 0]]) => [rule, { kept, met, cost }]);
  const reading = { edition: JUDGE_EDITION, sample, rules: Object.fromEntries(counts) };
  return Array(count).fill({ id: 'g', draw: 1, won: false, day: TODAY, reading, ...more });
}

const starred = (ids) => Object.fromEntries(ids.map((id) => [id, 3]));
const lessonsOf = (rule) => STAGES.find((stage) => stage.rule === rule).lessons;
const course = (facts) =>
  courseOf({
    stars: {},
    draw: 1,
    firstLesson: 'board',
    stage: '',
    tallies: [],
    solved: [],
    today: TODAY,
    ...facts,
  });

test('a theme is under the same rule among the puzzles and in the course', () => {
  const stages = THEMES.map((theme) => [theme, stageOf(LESSON_OF_THEME[theme])] as const);
  expect(stages.filter(([theme, rule]) => rule && rule !== RULE_OF_THEME[theme])).toEqual([]);
});

test('each rule of the Method has a stage, with its lesson', () => {
  expect(STAGES.map(({ rule }) => rule).sort()).toEqual([...RULE_IDS[3]].sort());
  for (const { rule, lessons } of course({}).stages) {
    expect(lessons).toContain(TEACHING[rule]);
  }
});

describe('mastery', () => {
  const old = { day: '2027-01-01' };
  test.each([
    ['no game', [], { state: 'unseen' }],
    ['four games', games(4, { plan: [5, 5] }), { state: 'counting', kept: 20, met: 20 }],
    ['nine times in ten', games(5, { plan: [9, 10] }), { state: 'mastered', kept: 45, isThisWeek: true }],
    ['89 times in 100', games(5, { plan: [89, 100] }), { state: 'learning', kept: 445 }],
    ['a long absence', games(5, { plan: [9, 10] }, old), { state: 'mastered', isThisWeek: false, games: 5 }],
    [
      'a habit mended this week',
      [...games(9, { plan: [2, 10] }), ...games(5, { plan: [10, 10] })],
      { state: 'mastered', isThisWeek: false, kept: 50, met: 50 },
    ],
    [
      'a relapse',
      [...games(15, { plan: [10, 10] }), ...games(5, { plan: [7, 10] })],
      { state: 'learning', kept: 35, met: 50 },
    ],
    ['a rule met once a game', games(12, { plan: [1, 1] }, old), { state: 'mastered', games: 10 }],
    [
      'a rule met twice in twenty games',
      [...games(18), ...games(2, { plan: [1, 1] })],
      { state: 'mastered' },
    ],
    ['games of the other draw', games(9, { plan: [9, 9] }, { draw: 3 }), { state: 'unseen' }],
  ])('after %s', (_name, tallies, expected) => {
    expect(masteryOf(tallies, 'plan', 1, TODAY)).toMatchObject(expected);
  });

  test.each([
    [games(5, { plan: [9, 10] }), 'Suivie 9 fois sur 10 cette semaine.'],
    [games(5, { plan: [89, 100] }, old), 'Suivie 8 fois sur 10 dans vos 5 dernières parties.'],
    [[...games(18), ...games(2, { plan: [1, 1] })], 'Suivie 2 fois sur 2 cette semaine.'],
  ])('is told with no occasion made up (%#)', async (tallies, words) => {
    await loadLanguage('fr');
    expect(masteryWords(masteryOf(tallies, 'plan', 1, TODAY))).toBe(words);
  });
});

describe('the next step', () => {
  const careless = { 'turn-up': [5, 10, 0.01], 'safe-home': [2, 10, 0.3], plan: [5, 10, 0.1] };
  const lesson = (id) => ({ kind: 'lesson', id });
  const half = { solved: [1], slips: 0 };
  const atSafeHome = { tallies: games(5, careless), stars: starred(lessonsOf('safe-home')) };
  const allKept = Object.fromEntries(RULE_IDS[1].map((rule) => [rule, [5, 5]]));
  test.each([
    ['a newcomer', {}, lesson('board')],
    ['a first lesson that no longer exists', { firstLesson: 'gone' }, lesson('board')],
    ['four lessons', { stars: starred(BEFORE_FIRST_GAME) }, { kind: 'firstGame' }],
    ['a first game lost', { stars: starred(BEFORE_FIRST_GAME), tallies: games(1) }, lesson('runs')],
    ['a first game won', { tallies: games(1, {}, { won: true }) }, lesson('reveal-first')],
    ['one who knows the rules', { firstLesson: 'reveal-first' }, { kind: 'placement', gamesLeft: 3 }],
    [
      'a seasoned player',
      { firstLesson: 'dont-rush-home', tallies: games(1) },
      { kind: 'placement', gamesLeft: 2 },
    ],
    [
      'a game of draw 3, opened by a link',
      { firstLesson: 'reveal-first', tallies: games(1, {}, { draw: 3 }), drawPlayed: 3 },
      { kind: 'placement', gamesLeft: 2, draw: 3 },
    ],
    [
      'such a link, once placed',
      { firstLesson: 'reveal-first', tallies: games(3, careless), drawPlayed: 3 },
      lesson('dont-rush-home'),
    ],
    ['three stored games', { tallies: games(3, careless) }, lesson('dont-rush-home')],
    [
      'the costliest rule mastered of late',
      { tallies: [...games(9, careless), ...games(5, { ...careless, 'safe-home': [10, 10] })] },
      lesson('draw-with-purpose'),
    ],
    ['a stage taken up', { tallies: games(5, careless), stage: 'king' }, lesson('empty-for-king')],
    [
      'that stage mastered',
      { tallies: games(5, { ...careless, king: [2, 2] }), stage: 'king' },
      lesson('dont-rush-home'),
    ],
    [
      'a lesson of the stage half done',
      { stage: 'plan', begun: { 'which-king': half } },
      lesson('which-king'),
    ],
    [
      'another lesson half done',
      { tallies: games(3, careless), begun: { kings: half } },
      lesson('dont-rush-home'),
    ],
    [
      'the lessons of a stage',
      { ...atSafeHome, solved: ['safe-home', 'twin'] },
      { kind: 'puzzles', stage: { puzzles: 1 } },
    ],
    [
      'its puzzles',
      { ...atSafeHome, solved: Array(3).fill('safe-home') },
      { kind: 'game', stage: { rule: 'safe-home' } },
    ],
    [
      'games of draw 3',
      { draw: 3, tallies: games(3, { lever: [1, 5, 0.2] }, { draw: 3 }) },
      lesson('groups-of-three'),
    ],
    ['every rule kept', { tallies: games(5, allKept) }, { kind: 'graduated' }],
  ])('after %s', (_name, facts, expected) => expect(course(facts).step).toMatchObject(expected));

  test('the coach only watches a rule that the player has begun to learn', () => {
    const watched = [{ tallies: games(5, careless) }, atSafeHome, { stage: 'king' }].map(
      (facts) => course(facts).watched,
    );
    expect(watched).toEqual([undefined, 'safe-home', 'king']);
  });
});

test('the home offers five drills at most, and a new blunder after the lesson', () => {
  const blunders = Object.fromEntries([...'abcdefg'].map((id, at) => [id, { at }]));
  const offered = (kind, drills) => drillsBefore({ kind }, drills, TODAY).join('');
  expect(offered('game', blunders)).toBe('gfedc');
  expect(offered('lesson', blunders)).toBe('');
  expect(offered('lesson', { z: { at: 0, wins: 0 } })).toBe('z');
});

test('the coach takes up again a theme that it has not raised for two weeks', () => {
  const [now, day, silenced] = [Date.UTC(2027, 2, 20), 86_400_000, { said: 9, heeded: 0 }];
  const advice = {
    recent: { ...silenced, at: now - 13 * day },
    old: { ...silenced, at: now - 14 * day },
    undated: silenced,
  };
  expect(Object.keys(freshAdvice(advice, now))).toEqual(['recent']);
});
