import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { analyse } from '../../src/coach/judge';
import { cardMovesOf, inStock } from '../../src/coach/patterns';
import { loadEntries } from '../../src/coach/puzzles/catalogue';
import { after, formatMoves, formatPosition } from '../../src/engine';
import { keepWorstBlunder } from '../../src/features/puzzles/blunders';
import { modeAfter, sitDown } from '../../src/features/puzzles/sitting';
import { ownTask, puzzleTask } from '../../src/features/puzzles/task';
import { Trainer } from '../../src/features/puzzles/trainer';
import { endingOf } from '../../src/features/puzzles/words';
import { JUDGE_JOBS } from '../../src/platform/worker/judge-jobs';
import { dayAt, DEFAULT_SETTINGS, moveKey } from '../../src/storage';
import { withDrills } from '../../src/storage/training';
import { FakeStorage, tab } from '../storage/samples';

const LADDER = { name: 'ladder' };
const DAY_MS = 86_400_000;
const tasks = await Promise.all((await loadEntries()).slice(300, 400).map(puzzleTask));
/** Its trap is a table card, and its right line takes a card from the stock before its last move. */
const task = tasks.find(
  ({ problem: { start, right, tempting } }) =>
    tempting.length === 1 &&
    right[0].type === 'draw' &&
    cardMovesOf(right).length === 2 &&
    !inStock(start, tempting[0].card),
);
const { start, right, tempting } = task.problem;

function world(storage = new FakeStorage(), tallies = []) {
  const clock = {
    time: new Date(2027, 0, 1, 12).getTime(),
    now: () => clock.time++,
    today: () => dayAt(clock.time),
  };
  const ask = (job, args, { signal } = {}) =>
    new Promise((resolve) => queueMicrotask(() => signal?.aborted || resolve(JUDGE_JOBS[job](...args))));
  const needs = {
    ask,
    clock,
    store: tab(storage),
    results: { tallies: async () => tallies },
    settings: signal(DEFAULT_SETTINGS),
    audio: { play() {} },
    notices: { showRefusal: vi.fn() },
    viewport: { pace: signal(1) },
  };
  const trainer = new Trainer(needs);
  return {
    ...needs,
    storage,
    trainer,
    sit: (each = task, mode = LADDER) => sitDown(needs, trainer, each, mode),
  };
}

/** As fast as a player can: no move waits for the verdict on the one before. */
async function play({ attempt }, line) {
  line.forEach(attempt.play);
  await new Promise(setImmediate);
  return attempt.phase.value.name;
}

describe('a first attempt', () => {
  test('moves the rating, and no later one does, in this tab or another', async () => {
    const { sit, storage, trainer } = world();
    const other = world(storage).sit();
    const sitting = sit();
    expect(await play(sitting, tempting)).toBe('failed');
    expect(sitting.outcome.value.change).toBeLessThan(0);
    const stored = trainer.refresh();
    sitting.attempt.restart();
    expect([await play(sitting, right), await play(other, right)]).toEqual(['solved', 'solved']);
    expect([trainer.refresh(), other.outcome.value.change]).toEqual([stored, undefined]);
  });

  test('survives the free tip, but not the move shown or the solution', async () => {
    const solved = async (help) => {
      const sitting = world().sit();
      help(sitting.attempt);
      sitting.attempt.restart();
      await play(sitting, right);
      return sitting.outcome.value.solved;
    };
    expect(await solved(({ help }) => help())).toBe(true);
    expect(await solved(({ help }) => [help(), help()])).toBe(false);
    expect(await solved(({ showSolution }) => showSolution())).toBe(false);
  });

  test('cannot be taken back while it waits for its verdict', async () => {
    const sitting = world().sit();
    sitting.attempt.play(tempting[0]);
    sitting.attempt.undo();
    expect(await play(sitting, [])).toBe('failed');
  });
});

test('a stock card is played from the tray in one turn, and the hint goes on from there', async () => {
  const sitting = world().sit();
  const { attempt } = sitting;
  const [first, second] = cardMovesOf(right);
  attempt.pick(first.card);
  if ((await play(sitting, [])) === 'choice')
    attempt.playWay(attempt.phase.value.ways.find((way) => way.at(-1).to === first.to));
  expect([await play(sitting, []), attempt.game.cursor]).toEqual(['open', 1]);
  attempt.help();
  attempt.help();
  expect([attempt.phase.value.way.at(-1).card, attempt.game.cursor]).toEqual([second.card, 1]);
});

test('the hint’s own move can be played while its words are on screen', async () => {
  const plain = tasks.find(({ problem }) => problem.right.length === 1);
  const sitting = world().sit(plain);
  const stop = sitting.words.subscribe(() => undefined);
  sitting.attempt.help();
  sitting.attempt.help();
  expect(await play(sitting, plain.problem.right)).toBe('solved');
  stop();
});

test('the solution is drawn from the start, and can be followed by hand', async () => {
  const sitting = world().sit();
  await play(sitting, tempting);
  expect(sitting.words.value.marks.wrong.move).toEqual(tempting[0]);
  sitting.attempt.showSolution();
  expect([sitting.attempt.game.position, sitting.words.value.marks.plan]).toEqual([start, right]);
  expect([await play(sitting, right), sitting.outcome.value.solved]).toEqual(['solved', false]);
});

test('a move after the end is refused in words', async () => {
  const { sit, notices } = world();
  const sitting = sit();
  await play(sitting, tempting);
  await play(sitting, right.slice(0, 1));
  expect([sitting.attempt.game.position, notices.showRefusal.mock.calls[0][0].key]).toEqual([
    after(start, tempting),
    'puzzles.say.over',
  ]);
});

test('a missed puzzle takes every other turn of the ladder once it is due, until it is mastered', async () => {
  const { sit, clock, trainer } = world();
  await play(sit(), tempting);
  const comesBack = [];
  for (let day = 0; day <= 40; day++, clock.time += DAY_MS) {
    if ((await trainer.next(LADDER)).id !== task.id) continue;
    comesBack.push(day);
    const sitting = sit();
    expect((await trainer.next(modeAfter(sitting))).id).not.toBe(task.id);
    await play(sitting, right);
  }
  expect([comesBack, await trainer.next({ name: 'drills' })]).toEqual([[1, 4, 11, 32], undefined]);
});

test('a run outlasts the page, counts each puzzle once, and ends at the first error', async () => {
  const [storage, RUN] = [new FakeStorage(), { name: 'run' }];
  async function visit(puzzle, line) {
    const { sit, trainer } = world(storage);
    const sitting = sit(puzzle, RUN);
    await play(sitting, line);
    return [sitting.stepsClimbed, trainer.run, trainer.refresh().bestRun];
  }
  const [first, second] = tasks.filter((other) => other !== task);
  expect(await visit(first, first.problem.right)).toEqual([0, 1, 1]);
  expect(await visit(first, first.problem.right)).toEqual([0, 1, 1]);
  expect(await visit(second, second.problem.right)).toEqual([1, 2, 2]);
  expect(await visit(task, tempting)).toEqual([2, 0, 2]);
  expect(await visit(task, right)).toEqual([0, 0, 2]);
});

test('the day’s puzzle is done once solved, at any try', async () => {
  const { sit, trainer } = world();
  const sitting = sit(task, { name: 'daily', day: '2027-01-01' });
  await play(sitting, tempting);
  expect(trainer.refresh().days).toEqual([]);
  sitting.attempt.restart();
  await play(sitting, right);
  expect(trainer.refresh().days).toEqual(['2027-01-01']);
});

describe('the player’s own mistakes', () => {
  test('one that the judge no longer blames is dropped for good', async () => {
    const { trainer } = world();
    const sound = tasks.find(({ problem }) => problem.right.length === 1).problem;
    const [position, line] = [formatPosition(sound.start), formatMoves(sound.right)];
    const own = {
      game: 'g',
      day: '2026-03-01',
      move: 9,
      theme: 'twins',
      draw: sound.start.draw,
      position,
      right: line,
      tempting: line,
    };
    const add = () => trainer.update((now) => withDrills(now, [['old', { at: 0, own }]]));
    add();
    expect(await trainer.next({ name: 'drills' })).toBeUndefined();
    add();
    expect(trainer.refresh()).toMatchObject({
      cleared: ['old'],
      drills: expect.toSatisfy((all) => !('old' in all)),
    });
  });

  test('a game’s blunder is due at once, can be solved, and moves no rating', async () => {
    const { sit, clock, trainer } = world();
    keepWorstBlunder(trainer, { id: 'g', at: clock.now(), start, moves: tempting }, analyse(start, tempting));
    const drill = ownTask(task.id, trainer.refresh().drills[task.id].own);
    expect([trainer.isDue(task.id), await play(sit(drill), drill.problem.right)]).toEqual([true, 'solved']);
    expect(trainer.refresh()).toMatchObject({ attempts: {}, drills: { [task.id]: { wins: 1 } } });
    expect(ownTask('x', { ...drill.own, right: 'KS>f' })).toBeUndefined();
  });

  test.each([{ shown: true }, { lead: 1 }, { given: [moveKey(start, tempting[0])] }])(
    'one of a game with %o is not the player’s',
    (game) => {
      const { trainer } = world();
      keepWorstBlunder(
        trainer,
        { id: 'g', at: 0, start, moves: tempting, ...game },
        analyse(start, tempting),
      );
      expect(trainer.refresh().drills).toEqual({});
    },
  );

  test.each([
    [{}, true],
    [{ daily: '2027-01-01' }, false],
    [{ daily: '2027-01-01', helped: true }, true],
    [{ daily: '2027-01-01', revealed: true }, true],
    [{ daily: '2027-01-01', won: true }, true],
  ])('one of a game with %o is served only if that costs no mark: %s', async (game, isServed) => {
    const { clock, trainer } = world(undefined, [{ id: 'g', ...game }]);
    keepWorstBlunder(trainer, { id: 'g', at: clock.now(), start, moves: tempting }, analyse(start, tempting));
    for (const mode of [LADDER, { name: 'drills' }])
      expect((await trainer.next(mode))?.id === task.id).toBe(isServed);
    trainer.update((now) => withDrills(now, [['linked', now.drills[task.id]]]));
    expect((await trainer.find('linked'))?.id === 'linked').toBe(isServed);
  });
});

test('the puzzles of a stage name its rule, missed or solved, and count those solved at the first try', async () => {
  const { sit, trainer } = world();
  const mode = { name: 'stage', rule: 'twin' };
  const seen = [];
  for (const line of ['right', 'tempting', 'right', 'right']) {
    const sitting = sit(await trainer.next(mode), mode);
    await play(sitting, sitting.task.problem[line]);
    seen.push(`${endingOf(sitting.attempt, sitting.rule).reason.rule} ${trainer.solvedIn('twin')}`);
    expect(modeAfter(sitting)).toBe(mode);
  }
  expect(seen).toEqual(['twin 1', 'twin 1', 'twin 2', 'twin 3']);
});

test.each([1, 3])('a rule’s puzzles are of the draw in which it was shown: %i', async (draw) => {
  const { trainer } = world();
  const { problem, rules } = await trainer.next({ name: 'rule', rule: 'deepest', draw });
  expect([problem.start.draw, rules.includes('deepest')]).toEqual([draw, true]);
});
