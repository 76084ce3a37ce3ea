import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { type DrawCount, formatPosition, MAX_INPUT_LENGTH, type Position, unwrap } from '../../src/engine';
import {
  checkNoneShown,
  checkStockSeen,
  parsePasted,
  parseSighting,
  reshuffled,
} from '../../src/engine/foreign';
import { loadLanguage, say } from '../../src/locales';
import { moves, position } from '../helpers';
import {
  BOARD_1,
  boardOf,
  DEAL_1,
  digitsOf,
  GREEN_FELT,
  GREEN_FELT_DEAL,
  JSON_1,
  jsonOf,
  masked,
} from './foreign-samples';
import { BOARD, BOARD_DEAL, D, DIGITS, games, SEEDED } from './samples';

const DIGITS_1 = digitsOf(position(DEAL_1));
const COMMAND = `KlondikeSolver64.exe /D ${DIGITS_1} /DC 3 /MOVES`;
const PRINTED =
  '--- Foundations ---------\n10C\t9H\t[]\t9D\n--- Tableau Piles -------\nKC\tKD\t##\tKH\nQD\tQC\t7S\tQS';

const read = (text: string, draw: DrawCount = 1) => unwrap(parseSighting(text, draw)).position;
const opened = (text: string, draw: DrawCount = 1) => unwrap(parsePasted(text, draw));
const wrapped = (text: string, width: number, end = '\r\n') =>
  text.replace(new RegExp(`.{${width}}`, 'g'), `$&${end}`);

beforeAll(() => loadLanguage('fr'));

describe.each([
  ['JSON', JSON_1, DEAL_1, 1],
  ['a board', BOARD_1, DEAL_1, 1],
  ['a command line', COMMAND, DEAL_1, 3],
  ['a Green Felt link', GREEN_FELT, GREEN_FELT_DEAL, 1],
] as const)('%s', (_kind, text, deal, draw) => {
  const start = position(deal, draw);

  test.each([
    ['as it is', text],
    ['in lower case', text.toLowerCase()],
    ['in upper case', text.toUpperCase()],
    ['on one line', text.replaceAll('\n', ' ')],
    ['without its line breaks', text.replaceAll('\n', '')],
    ['from Windows', `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}\r\n`],
    ['with tabs and no-break spaces', text.replace(/ (?!piles)/g, '\t\u00a0')],
    ['from a spreadsheet', `"${text.replaceAll('"', '""')}"`],
    ['in a block of code', `Voici ma donne :\n\`\`\`\n${text}\n\`\`\``],
    ['quoted in a mail', text.replace(/^/gm, '> ')],
  ])('is read %s', (_name, variant) => {
    expect(read(variant)).toEqual(start);
    expect(opened(variant)).toMatchObject({ type: 'game', start, moves: [] });
  });

  test('may be followed by moves, which are never dropped', () => {
    expect(opened(`${text}\nd d`)).toMatchObject({ start, moves: moves('d d') });
    expect(parseSighting(`${text}\td d`, 1)).toMatchObject({ error: { key: 'formats.movesAfter' } });
    expect(parsePasted(`${text} d KC>f`, 1)).toMatchObject({ error: { key: 'errors.illegalMove' } });
  });
});

test.each([
  ['JSON without foundations', JSON_1.replace(/, "foundation.*\]/, '')],
  ['indented JSON', JSON.stringify(JSON.parse(JSON_1), undefined, '\t')],
  ['a Python dictionary', JSON_1.replaceAll('"', "'")],
  ['JSON with curly quotes and a last comma', JSON_1.replace(/"([^"]*)"/g, '“$1”').replace(/\}$/, ',}')],
  ['JSON that a terminal wrapped', wrapped(JSON_1, 37)],
  ['JSON after its command', `lonecli print default 1\n${JSON_1}`],
  ['JSON in a JSON string', JSON.stringify(JSON_1)],
  ['a board without its empty lines', BOARD_1.replace(/^ ?\d+:$/gm, '')],
  ['a board with 10 and suit symbols', BOARD_1.replaceAll('T', '10').replaceAll('S', '♠')],
  [
    'a whole run',
    `./KlondikeSolver -d ${DIGITS_1} -s 200000000\n\n${BOARD_1}\nMinimum Moves Needed: 102\n\nDR4 W6 4C F4`,
  ],
  ['a deck string after its label', `Deal: ${DIGITS_1}`],
  ['a deck string continued by a shell', wrapped(DIGITS_1, 70, '\\\n')],
  ['MinimalKlondike’s command line', `Klondike.exe -D 1 -S 5000000 ${DIGITS_1}`],
])('%s is deal 1', (_name, text) => {
  expect(read(text)).toEqual(position(DEAL_1));
});

test('Green Felt’s deal 815 has the columns that lonelybot prints', () => {
  expect(formatPosition(read('greenfelt.net/klondike?game=815'))).toContain(
    'T=|JD/TD|8D/8S5H|3H/3SAC2H|8H/KCAHTH4C|6S/9S7CQDAS7D|KD/3DJS9DQCJH2S|9H',
  );
});

test.each([
  `Essaie (${GREEN_FELT}).`,
  `[${GREEN_FELT}](${GREEN_FELT})`,
  `${GREEN_FELT}&utm_source=x#top`,
  `https://l.example/?u=${encodeURIComponent(GREEN_FELT)}&h=1`,
  'www.greenfelt.net/klondike/?ref=1&amp;game=1492773577',
])('%s is a Green Felt link', (text) => {
  expect(opened(text)).toMatchObject({ start: position(GREEN_FELT_DEAL) });
});

test.each([
  // The text; its draw in a command run with --draw 3; its draw on a page set to draw 3.
  [JSON_1, 3, 3],
  [BOARD_1, 3, 3],
  [GREEN_FELT, 3, 1],
  [GREEN_FELT.replace('klondike', 'klondike3'), 3, 3],
  [`KlondikeSolver /D ${DIGITS_1}`, 3, 1],
  [`KlondikeSolver /DRAW 1 /DECK ${DIGITS_1}`, 1, 1],
])('a text may bring its draw (%#)', (text, command, page) => {
  expect(read(text, 3).draw).toBe(command);
  expect(opened(text, 3)).toMatchObject({ start: { draw: page } });
});

test('a command line keeps its cards and its draw wherever a terminal wraps it', () => {
  for (let width = 20; width < COMMAND.length; width++) {
    expect(opened(wrapped(COMMAND, width)), `${width}`).toMatchObject({ start: position(DEAL_1, 3) });
  }
});

test('deals and games in progress survive a round trip', () => {
  fc.assert(
    fc.property(games, ({ start, end }) => {
      for (const write of [jsonOf, boardOf]) {
        for (const written of [start, end]) expect(read(write(written), written.draw)).toEqual(written);
      }
      expect(read(`KlondikeSolver /DC ${start.draw} /D ${digitsOf(start)}`)).toEqual(start);
    }),
    SEEDED,
  );
});

test.each([
  ['bonjour', 'formats.unknownFormat'],
  [PRINTED, 'formats.unknownFormat'],
  ['{"columns": [["7H"]]}', 'formats.unknownFormat'],
  ['https://solitaire.example/?game=12', 'formats.unknownFormat'],
  ['KlondikeSolver /G 12 /DC 3', 'formats.unknownFormat'],
  [`Klondike.exe -M "HE KE @@AD" ${DIGITS_1}`, 'formats.unknownFormat'],
  [DEAL_1.replace('8H', '8X'), 'errors.unknownCard'],
  [DEAL_1.replace('8H ', ''), 'errors.dealSize'],
  [BOARD.replace(/.*/, ''), 'errors.boardTalon'],
  [GREEN_FELT.replace('klondike', 'freecell'), 'formats.greenFeltGame'],
  ['https://greenfelt.net/klondike', 'formats.greenFeltNumber'],
  [`${GREEN_FELT}x`, 'errors.dealNumber'],
  [GREEN_FELT.replace('3577', '...'), 'errors.cutShort'],
  [GREEN_FELT.replace('3577', '\n3577'), 'errors.unclearEnd'],
  [`${GREEN_FELT} ${GREEN_FELT.slice(0, -1)}`, 'formats.severalGames'],
  [JSON_1.slice(0, -20), 'formats.jsonDamaged'],
  [JSON_1 + JSON_1, 'formats.severalGames'],
  [JSON_1.replace('["7H"]', '"7H"'), 'formats.jsonPile'],
  [JSON_1.replace('"3S",', '3,'), 'formats.jsonPile'],
  [JSON_1.replace('"3S","10D"', '"3S 10D"'), 'errors.unknownCard'],
  [JSON_1.replace('["7H"],', ''), 'errors.columnCount'],
  [JSON_1.replace('"3S",', ''), 'errors.missingCard'],
  [jsonOf(position(D)).toUpperCase(), 'formats.jsonFaceDown'],
  [jsonOf(position(D)).replace('"2C",', ''), 'formats.foundationPile'],
  [BOARD_1.replace(/ 4:.*/, ''), 'formats.boardLine'],
  [BOARD_1.replace(' 5:', ' 4:'), 'formats.boardOrder'],
  [BOARD_1.replace('-KD-8C', '-KD 8C'), 'formats.boardTurned'],
  [BOARD_1.replace('8H -5H', '8H 5H'), 'errors.notARun'],
  [`${BOARD_1}\nMinimum Moves Needed: 9\n${BOARD_1}`, 'formats.severalGames'],
  [`/D ${DIGITS}\n${BOARD_1}`, 'formats.severalGames'],
  [COMMAND.replace('/DC 3', '/DC 2'), 'errors.drawCount'],
  [COMMAND.replace('/D 0', '/D '), 'errors.deckLength'],
  [masked(D).replace('??', ''), 'formats.unseenCount'],
  [masked(D).replace('|QS', '|??'), 'formats.unseenFaceUp'],
  [masked(D).replace('W=TC', 'W=??'), 'formats.unseenFaceUp'],
  [DEAL_1.replace('5H', '?? ??'), 'errors.dealLength'],
])('a fault names its cause (%#)', (text, key) => {
  expect(parseSighting(text, 1)).toMatchObject({ error: { key } });
  expect(parsePasted(text, 1)).toMatchObject({ error: { key } });
});

test('a link of ours is never read for its digits alone', () => {
  const link = `https://x.example/?position=${DIGITS}&moves=KC%3Ef`;
  expect(parsePasted(link, 1)).toMatchObject({ error: { key: 'errors.illegalMove' } });
  expect(parseSighting(link, 1).ok).toBe(false);
});

describe('??', () => {
  const seen = (start: Position) => masked(formatPosition(start));

  test('stands for the face-down cards of any position', () => {
    fc.assert(
      fc.property(games, ({ end }) => {
        const sighting = unwrap(parseSighting(seen(end), end.draw));
        expect(seen(sighting.position)).toBe(seen(end));
        expect(new Set(sighting.standIns)).toEqual(new Set(end.columns.flatMap(({ down }) => down)));
        expect(seen(position(formatPosition(reshuffled(sighting, 7))))).toBe(seen(end));
      }),
      SEEDED,
    );
  });

  test.each([
    ['JSON', JSON_1.replace(/\w+[cdhs]"(?!:)/g, '??"'), DEAL_1],
    ['a board', BOARD_1.replace(/-../g, '-??'), DEAL_1],
    ['a PySol board', BOARD.replace(/<..>/g, '<??>'), BOARD_DEAL],
    ['a deal', DEAL_1.replace(/5H|8C|KD/g, '??'), DEAL_1],
  ])('may be in %s', (_name, text, deal) => {
    expect(seen(read(text))).toBe(seen(position(deal)));
    expect(opened(text).type).toBe('sighting');
  });

  test('is never shown by a move, nor taken for a known stock', () => {
    const sighting = unwrap(parseSighting(DEAL_1.replace(/6S|AD/g, '??'), 1));
    expect(checkNoneShown(sighting, moves('8H>7 d')).ok).toBe(true);
    expect(checkNoneShown(sighting, moves('d AH>f'))).toMatchObject({ error: { values: { index: 2 } } });
    expect(checkNoneShown(sighting, moves('d d')).ok).toBe(false);
    expect(checkStockSeen(sighting).ok).toBe(false);
    expect(parsePasted(`${seen(position(DEAL_1))} AH>f`, 1).ok).toBe(false);
  });
});

describe('a damaged text', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom(...'{}[]",:-/ \n?&=%01379dhK', '??', '10:', 'null', '/DC', '%3D', '\ud800'),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { minLength: 1, maxLength: 3 });
  const edited = (sample: string, changes: [number, number, string][]) =>
    changes.reduce((text, [place, cut, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, sample);

  test.each([JSON_1, BOARD_1, COMMAND])('is refused in words, or gives the same cards (%#)', (sample) => {
    fc.assert(
      fc.property(edits, (changes) => {
        const result = parseSighting(edited(sample, changes), 1);
        if (!result.ok)
          return void expect(say(result.error)).not.toMatch(/errors\.|formats\.|undefined|\{\{\w/);
        if (result.value.standIns.length < 2)
          expect(formatPosition(result.value.position)).toBe(formatPosition(position(DEAL_1)));
      }),
      { ...SEEDED, numRuns: 700 },
    );
  });

  test('never throws', () => {
    const samples = fc.constantFrom(GREEN_FELT, masked(D), jsonOf(position(D)), boardOf(position(D)));
    fc.assert(
      fc.property(samples, edits, (sample, changes) => {
        const result = parsePasted(edited(sample, changes), 3);
        if (!result.ok) expect(say(result.error)).not.toMatch(/errors\.|formats\.|undefined|\{\{\w/);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  test.each(['[', '1:', '1 ', '/D ', '\n', '-', '?', '> ', 'greenfelt.net/'])(
    'of endless %j is refused',
    (unit) => {
      for (const head of ['x', '{"tableau piles":', ' 1: 7H 2: 8H 3:']) {
        const text = `${head.padEnd(MAX_INPUT_LENGTH - 1, unit)}}`;
        expect(parsePasted(text, 1).ok).toBe(false);
        expect(parsePasted(`${text} `, 1)).toMatchObject({ error: { key: 'errors.tooLong' } });
      }
    },
  );
});
