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
  KPAT_1_DEAL,
  masked,
  MINIMAL_1,
  SIGODEN_1,
  sigodenOf,
} from './foreign-samples';
import { BOARD, BOARD_DEAL, D, DIGITS, games, SEEDED } from './samples';

const DIGITS_1 = digitsOf(position(DEAL_1));
const COMMAND = `KlondikeSolver64.exe /D ${DIGITS_1} /DC 3 /MOVES`;
const VARIANT =
  'Foundations: H-9 C-9 D-Q S-9\nTalon: TH TC ==> KC QC JH <==\n:\n:\n:\n:\n: <KS> <KH> <QH> <JC> QS\n:\n: <KD> <TS> JS';
const MINIMAL_RUN = `Deal: ${DIGITS_1}\n\n${MINIMAL_1}\n\nMoves: IE @@AD KL\n\n(Deal State: Minimal Took: 00:00:01.2)`;
const PRINTED =
  '--- Foundations ---------\n10C\t9H\t[]\t9D\n--- Tableau Piles -------\nKC\tKD\t##\tKH\nQD\tQC\t7S\tQS';

const read = (text: string, draw: DrawCount = 1) => unwrap(parseSighting(text, draw)).position;
const opened = (text: string, draw: DrawCount = 1) => unwrap(parsePasted(text, { draw }));
const wrapped = (text: string, width: number, end = '\r\n') =>
  text.replace(new RegExp(`.{${width}}`, 'g'), `$&${end}`);

beforeAll(() => loadLanguage('fr'));

describe.each([
  ['JSON', JSON_1, DEAL_1, 1],
  ['a board', BOARD_1, DEAL_1, 1],
  ['a command line', COMMAND, DEAL_1, 3],
  ['a Green Felt link', GREEN_FELT, GREEN_FELT_DEAL, 1],
  ['a KPatience number', 'KPat 1', KPAT_1_DEAL, 1],
  ['sigoden’s board', SIGODEN_1, DEAL_1, 1],
  ['MinimalKlondike’s deal', MINIMAL_1, DEAL_1, 1],
  ['a PySol board', BOARD, BOARD_DEAL, 1],
  ['its variant', VARIANT, D, 1],
  ['a deck string', DIGITS_1, DEAL_1, 1],
  ['a deal', DEAL_1, DEAL_1, 1],
  ['a position', D, D, 1],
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
    ['with French spaces before its colons', text.replace(/:(?!\/)/g, '\u00a0:')],
    ['in a terminal’s colours', text.replace(/\S+/g, '\x1b[1;31m$&\x1b[0m')],
    ['from a spreadsheet', `"${text.replaceAll('"', '""')}"`],
    ['in a block of code', `Voici ma donne :\n\`\`\`\n${text}\n\`\`\``],
    ['quoted in a mail', text.replace(/^/gm, '> ')],
    ['quoted, then put on one line', `Anne a écrit :\n${text.replace(/^/gm, '> ')}`.replaceAll('\n', ' ')],
    ['quoted twice, in a fence', `\`\`\`js\n${text}\n\`\`\``.replace(/^/gm, '>> ')],
    ['in a letter', `Bonjour,\n\n${text}\n\nAs-tu une idée ? Merci !\n-- \nPaul D\n06 12 34 56 78`],
    ['under a mail’s header', `Le 3 mars 2027 à 10:32, Anne <anne@x.example> a écrit :\n${text}\nMerci`],
    ['within a sentence', `Ah, tu as vu celle-ci : ${text} ? Elle est dure.`],
    [
      'among talk of cards',
      `J’ai AS 2S 3S et le talon : vide {sic}.\nDonne 3 :\n${text}\nEt AH>f, alors ?\nJS`,
    ],
    ['above a link to elsewhere', `${text}\nhttps://blog.example/?lang=fr&t=5`],
    ['twice', `${text}\n\nAnne a écrit :\n${text.replace(/^/gm, '> ')}`],
  ])('is read %s', (_name, variant) => {
    expect(read(variant)).toEqual(start);
    expect(opened(variant)).toMatchObject({ type: 'game', start, moves: [] });
  });

  test('may be followed by moves, which are never dropped', () => {
    expect(opened(`${text}\nd d`)).toMatchObject({ start, moves: moves('d d') });
    for (const tail of ['\nMes coups : d d.\nMerci', '\nd\nd\n\nPaul', ' puis d, d'])
      expect(opened(`Bonjour\n${text}${tail}`)).toMatchObject({ start, moves: moves('d d') });
    expect(parsePasted(`Bonjour\n${text}\nd\n7X>3`, { draw: 1 })).toMatchObject({
      error: { key: 'errors.unknownMove' },
    });
    expect(parseSighting(`${text}\td d`, 1)).toMatchObject({ error: { key: 'formats.movesAfter' } });
    expect(parsePasted(`${text} d KH>f`, { draw: 1 })).toMatchObject({
      error: { key: 'errors.illegalMove' },
    });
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
  [
    'JSON with numbers for ranks',
    JSON_1.replace(/"([AJQK])(?=\w")/g, (_, rank) => `"${{ A: 1, J: 11, Q: 12, K: 13 }[rank]}`),
  ],
  ['a run of MinimalKlondike', MINIMAL_RUN],
  ['its deal with the blanks squeezed', MINIMAL_1.replace(/^ +/gm, '').replace(/ +/g, ' ')],
  ['its deal without the letters', MINIMAL_1.slice(MINIMAL_1.indexOf('+'))],
  [
    'a run of sigoden’s solver',
    `${SIGODEN_1}\n\n✓ Solved the game. Steps: 98\nD    W:T3  2D   T4:F1\n3D   W:F2  D`,
  ],
  ['a board beside a program’s version', `KPat 24.08.1 :\n${SIGODEN_1}`],
  ['a deck string between two numbers', `Partie 12\n${DIGITS_1}\n3 essais`],
  ['a deal with a card on each line', `Cartes\n${DEAL_1.replaceAll(' ', '\n')}\nFin`],
  ['a deck string after its label', `Deal: ${DIGITS_1}`],
  ['a deck string continued by a shell', wrapped(DIGITS_1, 70, '\\\n')],
  ['MinimalKlondike’s command line', `Klondike.exe -D 1 -S 5000000 ${DIGITS_1}`],
])('%s is deal 1', (_name, text) => {
  expect(read(text)).toEqual(position(DEAL_1));
});

test('on one line, a move’s arrow is not taken for a mail’s', () => {
  const quoted = `${SIGODEN_1}\nd AH > f`.replace(/^/gm, '> ').replaceAll('\n', ' ');
  expect(opened(quoted)).toMatchObject({ moves: moves('d AH>f') });
  expect(parsePasted(`Bonjour ${DEAL_1} Coups : AH > 2C`, { draw: 1 }).ok).toBe(false);
});

test.each(['kpat1234', 'KPAT #1234', 'KPatience, donne n° 1 234.'])('%s is KPat 1234', (text) => {
  expect(read(text)).toEqual(read('KPat 1234'));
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
  ['KPat 1', 3, 3],
  [SIGODEN_1, 1, 1],
  [SIGODEN_1.replace('DrawCount: 1', ''), 3, 1],
  [`Klondike.exe -D 1 ${DIGITS_1}\n${MINIMAL_RUN}`, 1, 1],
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
      for (const write of [jsonOf, boardOf, sigodenOf]) {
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
  [SIGODEN_1.replaceAll('|', ' '), 'formats.unknownFormat'],
  [SIGODEN_1.replace('Stock', 'Talon').replaceAll('Tableau', 'Pile '), 'formats.unknownFormat'],
  [SIGODEN_1.replaceAll('Tableau', '').replaceAll('|', ' '), 'formats.unknownFormat'],
  [JSON_1.replace('tableau piles', 'columns'), 'formats.unknownFormat'],
  [Array.from({ length: 52 }, (_, card) => card).join(' '), 'formats.unknownFormat'],
  ['Il faut 1: piocher, 2: monter, 3: gagner, si t=0.', 'formats.unknownFormat'],
  ['KPat 0', 'formats.kpatNumber'],
  ['KPat 2147483648', 'formats.kpatNumber'],
  ['KPat 12 34', 'formats.kpatNumber'],
  ['KPat 1 ou KPat 2', 'formats.severalGames'],
  [`KPat 1\n${DEAL_1}`, 'formats.severalGames'],
  [`${BOARD}\n${BOARD}`, 'formats.severalGames'],
  [`${BOARD}\nEt celle-ci :\n${SIGODEN_1}`, 'formats.severalGames'],
  [SIGODEN_1.replace('Tableau3', 'Tableau2'), 'formats.pileLabel'],
  [SIGODEN_1.replace('Tableau7', 'Tableau8'), 'formats.pileLabel'],
  [SIGODEN_1.replace('5♥|', '5♥'), 'errors.columnBar'],
  [SIGODEN_1.replace('3♠', ''), 'errors.missingCard'],
  [SIGODEN_1.replace('Count: 1', 'Count: 2'), 'errors.drawCount'],
  [MINIMAL_1.replace('+AH 9H', '   +9H'), 'formats.minimalDeal'],
  [MINIMAL_1.replace('KD', 'KX'), 'errors.unknownCard'],
  [MINIMAL_1.replace(' 3S', ''), 'errors.dealSize'],
  [JSON_1.replace('"3S"', '"14S"'), 'errors.unknownCard'],
  [`Bonjour\n${BOARD.replace('<2D>', '2D')}`, 'errors.boardColumn'],
  [`Bonjour\n${DEAL_1.replace('8H ', '')}\nMerci`, 'errors.dealSize'],
  [`Bonjour\n${DEAL_1.replace('8H ', '')}\nTu as une idée ?`, 'errors.dealSize'],
  [`${DEAL_1} 9H`, 'errors.duplicateCard'],
  [DEAL_1.replace('3S', 'ZZ'), 'errors.unknownCard'],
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
  [JSON_1 + jsonOf(position(D)), 'formats.severalGames'],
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
  [`${BOARD_1}\nMinimum Moves Needed: 9\n${boardOf(position(D))}`, 'formats.severalGames'],
  [`/D ${DIGITS}\n${BOARD_1}`, 'formats.severalGames'],
  [COMMAND.replace('/DC 3', '/DC 2'), 'errors.drawCount'],
  [COMMAND.replace('/D 0', '/D '), 'errors.deckLength'],
  [masked(D).replace('??', ''), 'formats.unseenCount'],
  [masked(D).replace('|QS', '|??'), 'formats.unseenFaceUp'],
  [masked(D).replace('W=TC', 'W=??'), 'formats.unseenFaceUp'],
  [DEAL_1.replace('5H', '?? ??'), 'errors.dealLength'],
])('a fault names its cause (%#)', (text, key) => {
  expect(parseSighting(text, 1)).toMatchObject({ error: { key } });
  expect(parsePasted(text, { draw: 1 })).toMatchObject({ error: { key } });
});

test.each([
  MINIMAL_1.replace('AD JH', 'AD oops JH'),
  MINIMAL_1.replace('KS 3D', 'oops KS 3D'),
  MINIMAL_1.replace('7C', 'oops'),
  MINIMAL_1.replace('7C', '7C oops and then four words'),
  BOARD.replace('\n', ' oops\n'),
  BOARD.replace('\n', ' oops and then four words\n'),
  SIGODEN_1.replace(/(Stock.*)\n([^]*)/, '$2\n$1').replace('K♠', ' oops K♠'),
  `Bonjour\n${D.replace('W=TC', 'W=TC oops ')}`,
])('a stray word among the cards is named (%#)', (text) => {
  expect(parseSighting(text, 1)).toMatchObject({
    error: { key: 'errors.unknownCard', values: { text: 'OOPS' } },
  });
});

test.each([
  ['Bonjour,\nTu as une idée ?\nPile A : 7H 5H\nPile B : 8C', 'Pile A : 7H 5H'],
  ['Bonjour,\n\nma donne : 12', 'Bonjour, ma donne : 12'],
])('an unknown format is not blamed on its greeting (%#)', (message, text) => {
  expect(parsePasted(message, { draw: 1 })).toMatchObject({
    error: { key: 'formats.unknownFormat', values: { text } },
  });
});

test('a link of ours is never read for its digits alone', () => {
  const link = `https://x.example/?position=${DIGITS}&moves=KC%3Ef`;
  expect(parsePasted(link, { draw: 1 })).toMatchObject({ error: { key: 'errors.illegalMove' } });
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
    ['sigoden’s board', SIGODEN_1.replace('8♣K♦', '????'), DEAL_1],
    ['MinimalKlondike’s deal', MINIMAL_1.replace(/8C|KD/g, '??'), DEAL_1],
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
    expect(parsePasted(`${seen(position(DEAL_1))} AH>f`, { draw: 1 }).ok).toBe(false);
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

  test.each([JSON_1, BOARD_1, COMMAND, SIGODEN_1, MINIMAL_1])(
    'is refused in words, or gives the same cards (%#)',
    (sample) => {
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
    },
  );

  test('never throws', () => {
    const samples = fc.constantFrom(GREEN_FELT, masked(D), jsonOf(position(D)), boardOf(position(D)));
    fc.assert(
      fc.property(samples, edits, (sample, changes) => {
        const result = parsePasted(edited(sample, changes), { draw: 3 });
        if (!result.ok) expect(say(result.error)).not.toMatch(/errors\.|formats\.|undefined|\{\{\w/);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  test.each(['[', '1:', '1 ', '/D ', '\n', '-', '?', '> ', 'greenfelt.net/', ' ', '7H', '7H\n', '{', 'd '])(
    'of endless %j is refused',
    (unit) => {
      for (const head of ['x', '{"tableau piles":', ' 1: 7H 2: 8H 3:']) {
        const text = `${head.padEnd(MAX_INPUT_LENGTH - 1, unit)}}`;
        expect(parsePasted(text, { draw: 1 }).ok).toBe(false);
        expect(parsePasted(`${text} `, { draw: 1 })).toMatchObject({ error: { key: 'errors.tooLong' } });
      }
    },
  );
});
