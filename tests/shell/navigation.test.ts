import { afterEach, describe, expect, test, vi } from 'vitest';
import { dealPosition, DRAW, Game } from '../../src/engine';
import { createErrands } from '../../src/shell/errands';
import { Navigation } from '../../src/shell/navigation';
import { createRouter } from '../../src/shell/router';

afterEach(() => vi.useRealTimers());

const activity = () => ({ game: new Game(dealPosition(1, 1)), dispose: vi.fn() });
const sheet = (name) => ({ name, Sheet: () => null, address: [name] });
const visit = (name) => ({ name, visitor: activity(), address: [name] });
const names = (layers) => layers.value.map(({ name }) => name).join(' ');
const aTurn = () => new Promise(setImmediate);

function atTable() {
  const navigation = new Navigation();
  navigation.setOwnActivity(activity());
  navigation.booted.value = true;
  return navigation;
}

describe('layers', () => {
  test('a lesson hides what it was opened from, and Back brings that back', () => {
    const navigation = atTable();
    const [review, lesson] = [visit('review'), visit('lesson')];
    navigation.openMenu();
    for (const layer of [sheet('stats'), review, sheet('rules'), lesson]) navigation.open(layer);
    expect([navigation.activity.value, names(navigation.sheets)]).toEqual([lesson.visitor, '']);
    expect(navigation.places.value).toEqual(['menu', ['stats'], ['review'], ['rules'], ['lesson']]);
    navigation.back();
    expect([navigation.activity.value, names(navigation.sheets)]).toEqual([review.visitor, 'rules']);
    navigation.back();
    navigation.back();
    expect([navigation.scene.value, names(navigation.sheets), navigation.places.value]).toEqual([
      'menu',
      'stats',
      [],
    ]);
  });

  test('an activity is disposed of once, when it leaves for good', () => {
    const navigation = atTable();
    const own = navigation.own.value;
    const layers = [visit('review'), visit('lesson'), visit('lesson')];
    const disposals = () =>
      [own, ...layers.map(({ visitor }) => visitor)].map(({ dispose }) => dispose.mock.calls.length);
    layers.forEach(navigation.open);
    expect([names(navigation.layers), disposals()]).toEqual(['review lesson', [0, 0, 1, 0]]);
    navigation.openMenu();
    navigation.setOwnActivity(activity());
    expect(disposals()).toEqual([1, 1, 1, 1]);
  });
});

describe('what the player waits for', () => {
  function waiting() {
    const navigation = atTable();
    const errands = createErrands(navigation);
    const { hint, onLoadFailure } = { hint: vi.fn(), onLoadFailure: vi.fn() };
    const download = {};
    const loadLater = () =>
      new Promise((resolve, reject) =>
        Object.assign(download, { end: () => resolve({ hint }), fail: reject }),
      );
    return {
      navigation,
      errands,
      hint,
      onLoadFailure,
      download,
      router: createRouter({ loadLater, errands, onLoadFailure }),
    };
  }

  test('has a sign until it comes, and comes at once the next time', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { router, errands, download, hint } = waiting();
    router.go('hint', 1);
    expect(errands.busy.value).toBe(false);
    vi.runAllTimers();
    expect(errands.busy.value).toBe(true);
    download.end();
    await aTurn();
    router.go('hint', 2);
    expect([errands.busy.value, hint.mock.calls]).toEqual([false, [[1], [2]]]);
  });

  test('counts each press for a hint, but none from before the player moved on', async () => {
    const { router, navigation, download, hint } = waiting();
    router.go('hint', 1);
    navigation.own.value.game.play(DRAW);
    for (const press of [2, 3]) router.go('hint', press);
    download.end();
    await aTurn();
    expect(hint.mock.calls).toEqual([[2], [3]]);
  });

  test.each([
    ['plays', ({ navigation }) => navigation.own.value.game.play(DRAW)],
    ['opens the menu', ({ navigation }) => navigation.openMenu()],
    ['opens a lesson', ({ navigation }) => navigation.open(visit('lesson'))],
    ['asks for something else', ({ errands }) => errands.run(async () => 1)],
  ])('is dropped when the player %s', async (_what, moveOn) => {
    const page = waiting();
    page.router.go('hint');
    await moveOn(page);
    page.download.end();
    await aTurn();
    expect([page.hint.mock.calls, page.errands.busy.value]).toEqual([[], false]);
  });

  test('fails aloud if the player asked, and is tried again', async () => {
    const { router, download, hint, onLoadFailure } = waiting();
    for (const call of [router.notify, router.go]) {
      call('hint');
      download.fail(new Error('offline'));
      await aTurn();
    }
    router.go('hint');
    download.end();
    await aTurn();
    expect([onLoadFailure.mock.calls.length, hint.mock.calls.length]).toEqual([1, 1]);
  });
});
