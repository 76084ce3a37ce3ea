import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  formatMoves,
  formatPosition,
  MAX_INPUT_LENGTH,
  parseCard,
  parseDealNumber,
  parseDrawCount,
  parseGameText,
  parseLink,
  parseMoves,
  parsePosition,
  replay,
} from '../../src/engine';
import { say } from '../../src/locales';
import { moves, position } from '../helpers';
import {
  A,
  B,
  BOARD,
  BOARD_DEAL,
  C,
  D,
  DIGITS,
  DIGITS_DEAL,
  ENDGAME,
  games,
  MIDGAME,
  SEEDED,
} from './samples';

const refused = (cause: string, values?: object) => ({
  ok: false,
  error: { key: `errors.${cause}`, values },
});
const withSymbols = (text: string) => text.replace(/[CDHS](?!=)/g, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);

test.each([A, B, C, D, ENDGAME, MIDGAME])('%s is written as it was read', (text) => {
  expect(formatPosition(position(text))).toBe(text);
});

test('positions and moves survive a round trip', () => {
  fc.assert(
    fc.property(games, (game) => {
      expect(position(formatPosition(game.end), game.end.draw)).toEqual(game.end);
      expect(moves(formatMoves(game.moves))).toEqual(game.moves);
    }),
    SEEDED,
  );
});

describe.each([
  ['a position', D],
  ['a deal', BOARD_DEAL],
  ['a board', BOARD],
])('%s may have', (_kind, text) => {
  test.each([
    ['lower case', text.toLowerCase()],
    ['10 for T', text.replace(/T(?=[CDHS])/g, '10')],
    ['suit symbols', withSymbols(text)],
    ['suit emoji', withSymbols(text).replace(/[♣♦♥♠]/g, '$&\ufe0f')],
    ['extra blanks', `  ${text.replaceAll(' ', ' \t\u00a0 ')} `],
    ['quotes', `"${text}"`],
    ['commas', text.replace(/([CDHS]) /g, '$1, ')],
    ['a byte-order mark, CRLF and empty lines', `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}\r\n\r\n`],
  ])('%s', (_variant, variant) => {
    expect(position(variant)).toEqual(position(text));
  });
});

test('the parts of a position may come in any order, with blanks inside', () => {
  expect(position('W = KD  S = KC  F = J Q Q J  T = QC | KH QS / | KS /|/|/|/|/|')).toEqual(
    position(ENDGAME),
  );
});

test.each([
  [' \n', 'empty', undefined],
  [ENDGAME.replace('KHQS', 'KHQX'), 'unknownCard', { text: 'QX' }],
  [BOARD_DEAL.replace('9H', '11H'), 'unknownCard', { text: '11H' }],
  [BOARD_DEAL.replace('9H', '9HH'), 'unknownCard', { text: '9HH' }],
  ['bonjour', 'unknownCard', { text: 'BONJOUR' }],
  ['🂡'.repeat(30), 'unknownCard', { text: `${'🂡'.repeat(24)}…` }],
  [BOARD_DEAL.replace('9H', '5C'), 'duplicateCard', { card: '5C' }],
  [`${BOARD_DEAL} 9H`, 'duplicateCard', { card: '9H' }],
  [BOARD_DEAL.replace('9H ', ''), 'dealSize', { card: '9H', count: 51 }],
  [`${ENDGAME}AS`, 'duplicateCard', { card: 'AS' }],
  [ENDGAME.replace('S=KC', 'S='), 'missingCard', { card: 'KC' }],
  [ENDGAME.replace(' W=KD', ''), 'missingSection', { section: 'W=' }],
  [`${ENDGAME} S=`, 'straySection', { text: 'S=' }],
  [`x ${ENDGAME}`, 'straySection', { text: 'X' }],
  [ENDGAME.replace('JQQJ', 'JQQ'), 'foundations', { text: 'JQQ' }],
  [ENDGAME.replace('JQQJ', 'JQQX'), 'foundations', { text: 'JQQX' }],
  [ENDGAME.replace('/|/', '/'), 'columnCount', { count: 6 }],
  [ENDGAME.replace('|KS', 'KS'), 'columnBar', { column: 2 }],
  [ENDGAME.replace('|KS', 'KS|'), 'nothingFaceUp', { column: 2 }],
  [ENDGAME.replace('QC|', '|QC'), 'notARun', { column: 1, card: 'KH', below: 'QC' }],
  [C.replace('|KS', 'KS|'), 'tooManyFaceDown', { column: 7, limit: 6 }],
  [`${MIDGAME.replace('|8H', '|')}8H`, 'stockSize', { count: 25, limit: 24 }],
  ['12345', 'numberForCards', { text: '12345' }],
  ['99999999999', 'numberForCards', { text: '99999999999' }],
  [DIGITS.slice(0, 40), 'deckLength', { count: 40, limit: 156 }],
  [DIGITS.slice(1), 'deckLength', { count: 155, limit: 156 }],
  [DIGITS.replace('103', '143'), 'deckCard', { index: 2, text: '143' }],
  [DIGITS.replace('103', '105'), 'deckCard', { index: 2, text: '105' }],
  [DIGITS.replace('103', '072'), 'duplicateCard', { card: '7D' }],
  [BOARD.replace(/.*/, ''), 'boardTalon', undefined],
  [BOARD.replace('<2D>', '2D'), 'boardColumn', { column: 3 }],
  [BOARD.replace('5C\n', ''), 'columnCount', { count: 6 }],
  [BOARD.replace('<2D>', '<2X>'), 'unknownCard', { text: '2X' }],
])('a faulty position names its cause (%#)', (text, cause, values) => {
  expect(parsePosition(text)).toEqual(refused(cause, values));
});

describe('other programs’ formats', () => {
  const [talon, ...columns] = BOARD.split('\n');
  const variant = [
    'Foundations: H-0 C-0 D-0 S-0',
    `${talon.replace(':', ':  ==>')} <==`,
    ...columns.map((line) => `: ${line}`),
  ].join('\n');

  test.each([
    ['a deck string', DIGITS, DIGITS_DEAL],
    ['a wrapped deck string', DIGITS.replace(/.{40}/g, '$&\n'), DIGITS_DEAL],
    ['a board', BOARD, BOARD_DEAL],
    ['a board on one line', BOARD.replaceAll('\n', ' '), BOARD_DEAL],
    ['a board whose line breaks were dropped', BOARD.replaceAll('\n', ''), BOARD_DEAL],
    ['a board without brackets', BOARD.replace(/[<>]/g, ''), BOARD_DEAL],
    ['ShootMe’s board', variant, BOARD_DEAL],
    ['ShootMe’s board on one line', variant.replaceAll('\n', ' '), BOARD_DEAL],
    [
      'ShootMe’s board in mid-game',
      'Foundations: H-9 C-9 D-Q S-9\nTalon: TH TC ==> KC QC JH <==\n:\n:\n:\n:\n: <KS> <KH> <QH> <JC> QS\n:\n: <KD> <TS> JS',
      D,
    ],
  ])('%s', (_name, text, expected) => {
    expect(position(text, 3)).toEqual(position(expected, 3));
  });
});

test.each([
  ['', ''],
  ['D, 10♠>3;ah>F', 'd TS>3 AH>f'],
  ['\ufeff 7s > 3 \r\n d', '7S>3 d'],
])('the moves %j are %j', (text, expected) => {
  expect(formatMoves(moves(text))).toBe(expected);
});

test.each(['7S>8', '7S>0', '7S', '1S>3', '7S>', 'DD', '7S>3>4'])('%s is no move', (text) => {
  expect(parseMoves(`d ${text}`)).toEqual(refused('unknownMove', { index: 2, text }));
});

test('replay names the first illegal move and its rule', () => {
  expect(replay(position(ENDGAME), moves('d QS>3 AS>1'))).toEqual(
    refused('illegalMove', { index: 2, move: 'QS>3', refusal: 'needsKing' }),
  );
});

test.each([
  ['1', 1],
  [' 007\r\n', 7],
  ['4294967295', 4294967295],
  ['4\u202f294\u202f967\u202f295', 4294967295],
  ['1,234', 1234],
])('%j is deal %i', (text, value) => {
  expect(parseDealNumber(text)).toEqual({ ok: true, value });
});

test.each(['', '0', '-1', '4294967296', '1.5', '1,5', '1 2', '1e3', '0x10', 'abc'])(
  '%j is no deal number',
  (text) => {
    expect(parseDealNumber(text)).toEqual(refused('dealNumber', { text, limit: 4294967295 }));
  },
);

describe.each([
  ['parsePosition', parsePosition],
  ['parseMoves', parseMoves],
  ['parseCard', parseCard],
  ['parseDealNumber', parseDealNumber],
  ['parseLink', (text: string) => parseLink(text).target],
  ['parseGameText', (text: string) => parseGameText(text, { draw: 1 })],
])('%s', (_name, parse) => {
  const link = `?position=${encodeURIComponent(ENDGAME)}&draw=3&moves=d+KH%3E3`;
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(...'|/=<>:%&?#, \n\t10dKS♠', 'Talon:', '==>', '<==', 'F=', 'deal=', '\ud800'),
  );
  const damaged = fc
    .tuple(
      fc.constantFrom(ENDGAME, BOARD, BOARD_DEAL, DIGITS, link, '12 d d', 'd 7S>3', '7S', ''),
      fc.array(fc.tuple(fc.nat(), fc.nat(4), piece), { maxLength: 4 }),
    )
    .map(([sample, edits]) =>
      edits.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, sample),
    );

  test('gives a value or a worded error for any text', () => {
    fc.assert(
      fc.property(damaged, (text) => {
        const result = parse(text);
        if (result.ok) return;
        expect(say(result.error)).not.toMatch(/errors\.|refusal\.|undefined|\{\{\w/);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  test('refuses a text past the limit', () => {
    expect(parse('d'.repeat(MAX_INPUT_LENGTH + 1))).toEqual(refused('tooLong', { limit: 65_536 }));
  });
});

test('a text at the limit is read', () => {
  expect(position(ENDGAME.padEnd(MAX_INPUT_LENGTH))).toEqual(position(ENDGAME));
});

test.each(['<b>1</b>', '$t(errors.empty)', '$&', '{{limit, number}}'])(
  'an error quotes %s as it is',
  (text) => {
    for (const result of [parseDealNumber(text), parseDrawCount(text)]) {
      expect(!result.ok && say(result.error)).toContain(`«\u00a0${text}\u00a0»`);
    }
  },
);
