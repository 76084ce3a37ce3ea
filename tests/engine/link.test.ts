import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  dealKindOf,
  isDealtWinnable,
  dealPosition,
  type DrawCount,
  formatLink,
  parseGameText,
  parseLink,
} from '../../src/engine';
import { moves, position } from '../helpers';
import { BOARD, BOARD_DEAL, DIGITS, DIGITS_DEAL, ENDGAME, games, SEEDED } from './samples';

const numbered = (deal: number, line = '', draw: DrawCount = 1) => ({
  type: 'game',
  start: dealPosition(deal, draw),
  moves: moves(line),
  deal,
});
const laidOut = (text: string, line = '', draw: DrawCount = 1) => ({
  type: 'game',
  start: position(text, draw),
  moves: moves(line),
});

describe('parseLink', () => {
  test.each([
    ['', undefined],
    ['?utm_source=%E0%A4&fbclid=1&fbclid=2', undefined],
    ['?draw=3&lang=en', undefined],
    ['?deal=1', numbered(1)],
    ['deal=4294967295&draw=3', numbered(4294967295, '', 3)],
    ['?moves=AH%3Ef+d&deal=1&utm_medium=x#top', numbered(1, 'AH>f d')],
    ['?Deal=1&amp;draw=3&moves=&', numbered(1, '', 3)],
    [`?position=${ENDGAME}&moves=KH>3,d`, laidOut(ENDGAME, 'KH>3 d')],
    [`?position=${encodeURIComponent(ENDGAME)}&draw=3`, laidOut(ENDGAME, '', 3)],
    [`?position=${BOARD_DEAL.replaceAll(' ', '+')}`, laidOut(BOARD_DEAL)],
    [`?position=${DIGITS}`, laidOut(DIGITS_DEAL)],
    ['?deal=1&level=Expert.', { ...numbered(1), level: 'expert' }],
    ['?puzzle=nrbo1u&draw=3', { type: 'puzzle', id: 'nrbo1u' }],
    ['?lesson=reveal-first', { type: 'lesson', id: 'reveal-first' }],
  ])('reads %s', (query, value) => {
    expect(parseLink(query).target).toEqual({ ok: true, value });
  });

  test.each([
    ['?deal=1&level=facile', 'level', { text: 'facile', known: expect.stringContaining('easy') }],
    ['?deal=', 'dealNumber', { text: '' }],
    ['?deal=0', 'dealNumber', { text: '0' }],
    ['?deal=1&draw=2', 'drawCount', { text: '2' }],
    ['?position=', 'empty', undefined],
    ['?position=F%3DJQQJ+T%3', 'cutShort', { name: 'position' }],
    ['?deal=1&moves=AH%', 'cutShort', { name: 'moves' }],
    ['?deal=1&moves=d+AH', 'unknownMove', { index: 2 }],
    ['?deal=1&moves=d+7H>f', 'illegalMove', { index: 2, refusal: 'needsAce' }],
    ['?deal=1&deal=2', 'repeatedParameter', { name: 'deal' }],
    ['?deal=1&lesson=board', 'conflictingParameters', { first: 'deal', second: 'lesson' }],
    ['?moves=d', 'movesWithoutGame', undefined],
    ['?lesson=board&moves=d', 'movesWithoutGame', undefined],
    ['?lesson=', 'noLesson', undefined],
    ['?puzzle=', 'noPuzzle', undefined],
    ['?puzzle=a1&deal=1', 'conflictingParameters', { first: 'puzzle', second: 'deal' }],
  ])('refuses %s', (query, cause, values) => {
    expect(parseLink(query).target).toMatchObject({ error: { key: `errors.${cause}`, values } });
  });

  test.each([
    ['?lang=en', 'en'],
    ['?deal=x&lang=EN-gb', 'en'],
    ['?slang=en', undefined],
  ])('the language of %s is %s', (query, language) => {
    expect(parseLink(query).language).toBe(language);
  });

  test('a link past the limit keeps its language', () => {
    expect(parseLink(`?deal=1&moves=${'d+'.repeat(40_000)}&lang=en`)).toMatchObject({
      language: 'en',
      target: { error: { key: 'errors.tooLong' } },
    });
  });
});

describe('formatLink', () => {
  test.each([
    [numbered(1), '?deal=1'],
    [numbered(1, 'AH>f d', 3), '?deal=1&draw=3&moves=AH%3Ef+d'],
  ])('says only what is needed (%#)', (game, query) => {
    expect(formatLink(game)).toBe(query);
  });

  test('any game comes back from its link, which no chat app would cut', () => {
    fc.assert(
      fc.property(games, ({ deal, start, moves: line, end }) => {
        for (const game of [
          { deal, start, moves: line },
          { start, moves: line },
          { start: end, moves: [] },
        ]) {
          const query = formatLink(game);
          expect(query).toMatch(/^\?[a-z\d%+&=]*[a-z\d]$/i);
          expect(new URL(query, 'https://example.org/').search).toBe(query);
          expect(parseLink(query).target).toEqual({ ok: true, value: { type: 'game', ...game } });
        }
      }),
      SEEDED,
    );
  });
});

describe('parseGameText, in draw 3', () => {
  test.each([
    [' 12\n', numbered(12, '', 3)],
    ['Donne n° 1 234', numbered(1234, '', 3)],
    ['`1234`', numbered(1234, '', 3)],
    ['"1234"', numbered(1234, '', 3)],
    ['#12', numbered(12, '', 3)],
    ['1 ah>f d', numbered(1, 'AH>f d', 3)],
    ['https://example.org/jeu/?deal=12', numbered(12)],
    ['Essaie (example.org/?fbclid=x&deal=1&draw=3&moves=d).\nBonne chance', numbered(1, 'd', 3)],
    ['https://example.org/?deal=12 bonne chance !', numbered(12)],
    [`?position=${ENDGAME}&moves=d KH>3`, laidOut(ENDGAME, 'd KH>3')],
    [ENDGAME, laidOut(ENDGAME, '', 3)],
    [`${ENDGAME}\tK♥ > 3 d`, laidOut(ENDGAME, 'KH>3 d', 3)],
    [`${BOARD_DEAL}\nd`, laidOut(BOARD_DEAL, 'd', 3)],
    [`${BOARD}\nAC>f`, laidOut(BOARD_DEAL, 'AC>f', 3)],
    [`\ufeff${DIGITS}\r\n`, laidOut(DIGITS_DEAL, '', 3)],
  ])('reads text %#', (text, value) => {
    expect(parseGameText(text, { draw: 3 })).toEqual({ ok: true, value });
  });

  test.each([
    ['', 'empty'],
    ['0', 'dealNumber'],
    ['-3', 'dealNumber'],
    ['99999999999', 'dealNumber'],
    [DIGITS.slice(0, 100), 'deckLength'],
    ['1 7H>f', 'illegalMove'],
    ['https://example.org/', 'noGameInLink'],
    ['https://example.org/?lesson=board', 'noGameInLink'],
    ['https://example.org/?deal=1&moves=d%', 'cutShort'],
  ])('refuses %j', (text, cause) => {
    expect(parseGameText(text, { draw: 3 })).toMatchObject({ error: { key: `errors.${cause}` } });
  });
});

test.each([
  ['review=0&moves=d', 0],
  ['moves=d&review=2.', 2],
  ['moves=d&review=', 0],
  ['moves=d', undefined],
  ['moves=d&review=3', 'errors.reviewMove'],
  ['moves=d&review=-1', 'errors.reviewMove'],
  ['moves=d&review=x', 'errors.reviewMove'],
])('a link with %s opens the review at %s', (rest, expected) => {
  const { target } = parseLink(`?deal=1&${rest}`);
  expect(target.ok ? target.value.review : target.error.key).toBe(expected);
  if (target.ok) expect(parseLink(formatLink(target.value)).target).toEqual(target);
});

test.each([
  [{ level: 'hard' }, '?deal=1&level=hard'],
  [{ daily: '2027-03-07' }, '?deal=1&level=daily'],
  [{ linkLevel: 'easy' }, '?deal=1&level=easy'],
  [{ level: 'random' }, '?deal=1'],
])('a game dealt as %j is shared as %s, and read so from a message', (game, query) => {
  expect(formatLink({ ...numbered(1), level: dealKindOf(game) })).toBe(query);
  const { level } = parseGameText(`Essaie https://example.org/${query}\nbonne chance`, { draw: 1 }).value;
  expect(dealKindOf({ linkLevel: level })).toBe(dealKindOf(game));
});

test.each([
  [{ level: 'hard' }, true],
  [{ daily: '2027-03-07' }, true],
  [{ linkLevel: 'easy' }, false],
  [{ level: 'random' }, false],
])('a game dealt as %j is known to be winnable: %s', (game, known) =>
  expect(isDealtWinnable(game)).toBe(known),
);
