import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLanguage, say } from '../../../src/locales';
import { exportAll, importAll, MAX_BACKUP_BYTES } from '../../../src/storage/results';
import { fixture, loss, newGame, review, tab, win } from '../samples';
import { fillDisk, newDatabase, resultsTab } from './device';

const BACKUP = fixture('backup-v1.json');

async function device() {
  newDatabase();
  const store = tab(undefined, () => 2e12);
  const results = await resultsTab();
  return {
    ...store,
    results,
    take: (text) => importAll(text, store, results),
    give: () => exportAll(store, results),
  };
}

function withField(path, value) {
  const data = JSON.parse(BACKUP);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => parent[key], data)[keys.at(-1)] = value;
  return JSON.stringify(data);
}

const pathsOf = (data) =>
  Object.entries(typeof data === 'object' ? data : {}).flatMap(([key, value]) => [
    key,
    ...pathsOf(value).map((path) => `${key}.${path}`),
  ]);

test.each([
  ['1, as it is', BACKUP],
  ['1, with a byte-order mark and CRLF', `\ufeff${BACKUP.replaceAll('\n', '\r\n')}`],
  [
    '1, reordered on one line',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(BACKUP)).reverse())),
  ],
  ['2', fixture('backup-v2.json')],
])('version %s, is imported whole and only once', async (_how, text) => {
  const phone = await device();
  expect(await phone.take(text)).toEqual({ ok: true, value: 3 });
  expect(await phone.take(text)).toEqual({ ok: true, value: 0 });
  expect(JSON.parse(await phone.give())).toEqual({ ...JSON.parse(text.trim()), version: 2 });
});

describe('merging', () => {
  test('keeps the best stars and the settings chosen here', async () => {
    const phone = await device();
    phone.settings.save({ felt: 'blue' });
    phone.learning.update(() => ({
      stars: { kings: 1, runs: 3 },
      advice: { 'reveal-first': { said: 5, heeded: 0 } },
    }));
    await phone.take(withField('learning.stars.runs', 2));
    await phone.take(withField('settings.installOffered', true));
    expect(phone.learning.load()).toEqual({
      stars: { kings: 3, runs: 3 },
      advice: { 'reveal-first': { said: 5, heeded: 0 } },
    });
    expect(phone.settings.load()).toMatchObject({ felt: 'blue', draw: 3, installOffered: false });
  });

  test('counts each game once, with its best ending', async () => {
    const phone = await device();
    const latest = loss('c', { endedAt: 2000, moves: 'd d' });
    for (const result of [win('a'), loss('b'), latest, loss('d')]) await phone.results.record(result);
    const reviewed = loss('d', { review: review() });
    const incoming = [loss('a', { endedAt: 2000 }), win('b'), loss('c'), reviewed, win('e'), loss('e')];
    expect(await phone.take(withField('results', incoming))).toEqual({ ok: true, value: 2 });
    const [a, b, e] = [...'abe'].map((id) => win(id, { tries: ['d'] }));
    expect(await phone.results.all()).toEqual([a, b, latest, reviewed, e]);
  });

  test('adds a game in progress unless it is as far on here, or over', async () => {
    const laptop = await device();
    for (const id of ['behind', 'ahead', 'won']) laptop.games.save(newGame(id, 2));
    const phone = await device();
    phone.games.save(newGame('behind', 3));
    phone.games.save(newGame('ahead', 1));
    await phone.results.record(win('won'));
    await phone.take(await laptop.give());
    expect(
      phone.games
        .list()
        .map(({ info, moves }) => `${info.id} ${moves}`)
        .sort(),
    ).toEqual(['ahead 1', 'ahead 2', 'behind 3']);
  });

  test('treats the names of built-in properties as plain text, or drops them', async () => {
    const phone = await device();
    const stars = JSON.parse('{"__proto__":3,"constructor":3,"toString":2}');
    await phone.take(
      withField('learning', { stars, advice: JSON.parse('{"__proto__":{"said":1,"heeded":1}}') }),
    );
    await phone.take(withField('results.0.id', '__proto__'));
    const learning = phone.learning.load();
    expect([learning.stars.toString, learning.advice.said, {}.said]).toEqual([2, undefined, undefined]);
    expect((await phone.results.get('__proto__')).won).toBe(true);
  });
});

test('a damaged game does not spoil the export', async () => {
  const laptop = await device();
  for (const id of 'ab') laptop.games.save(newGame(id));
  laptop.storage.setItem(
    'reussite.game.b',
    laptop.storage.getItem('reussite.game.b').replace('"d"', '"KS>f"'),
  );
  expect(await (await device()).take(await laptop.give())).toEqual({ ok: true, value: 1 });
});

describe('a refusal changes nothing', () => {
  test.each([
    ['too big', BACKUP.padEnd(MAX_BACKUP_BYTES + 1), 'limit is 50 MB'],
    ['empty', ' \n', 'is empty'],
    ['cut short', BACKUP.slice(0, 500), 'incomplete'],
    ['a web page', '<html></html>', 'not a Réussite backup'],
    ['other JSON', '{"version":9}', 'not a Réussite backup'],
    ['newer', withField('version', 99), 'newer version'],
    ['without a version', withField('version', undefined), '“version”'],
    ['dated 30 February', withField('results.1.day', '2026-02-30'), '“results.1.day”'],
    ['holding an endless game', withField('results.1.moves', 'd '.repeat(500_001)), '“results.1.moves”'],
    [
      'holding too many games',
      withField('games', Array(1001).fill(JSON.parse(BACKUP).games[0])),
      'more than 1,000',
    ],
    ['holding an illegal save', withField('games.0.turns', 'd,KS>f'), 'in progress no. 1'],
    ['holding an illegal result', withField('results.1.moves', 'KS>f'), 'Finished game no. 2'],
    ['holding a bad exercise', withField('results.1.review.mistake.position', '<b>'), 'Finished game no. 2'],
  ])('a file that is %s', async (_what, text, cause) => {
    await loadLanguage('en');
    const phone = await device();
    expect(say((await phone.take(text)).error)).toContain(cause);
    expect([phone.storage.length, await phone.results.all()]).toEqual([0, []]);
  });

  test('a full disk', async () => {
    const phone = await device();
    fillDisk();
    expect((await phone.take(BACKUP)).error.key).toBe('data.errors.full');
    expect([phone.storage.length, await phone.results.all()]).toEqual([0, []]);
  });

  test('whatever the text; and what is accepted can be exported and imported again', async () => {
    const field = fc.tuple(
      fc.constantFrom(...pathsOf(JSON.parse(BACKUP))),
      fc.oneof(fc.jsonValue(), fc.nat(9), fc.string()),
    );
    const edit = fc.tuple(fc.nat(BACKUP.length), fc.nat(3), fc.string({ maxLength: 2 }));
    const texts = fc.oneof(
      fc.json(),
      field.map(([path, value]) => withField(path, value)),
      edit.map(([at, cut, text]) => BACKUP.slice(0, at) + text + BACKUP.slice(at + cut)),
    );
    const property = fc.asyncProperty(texts, async (text) => {
      const phone = await device();
      const outcome = await phone.take(text);
      if (outcome.ok) expect(await (await device()).take(await phone.give())).toEqual(outcome);
      else expect([phone.storage.length, await phone.results.all()]).toEqual([0, []]);
      expect([...phone.faults, ...phone.results.faults]).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
