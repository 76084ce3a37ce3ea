import {
  formatMoves,
  formatPosition,
  Game,
  legalMoves,
  dealPosition,
  seededRandom,
  shuffled,
} from '../../../src/engine';
import { openStore } from '../../../src/storage';
import { exportAll, importAll, openResults } from '../../../src/storage/results';

/** Milliseconds of CPU that the page's thread has used: unlike the clock, it ignores other programs. */
declare function threadTime(): Promise<number>;

const fail = (fault) => {
  throw new Error(fault);
};

async function time(name, runs, work) {
  const times = [];
  const cpuBefore = await threadTime();
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  const cpu = ((await threadTime()) - cpuBefore) / runs;
  const median = times.toSorted((a, b) => a - b)[runs >> 1];
  console.log(
    `${name}: first ${times[0].toFixed(1)} ms, median of ${runs} ${median.toFixed(1)} ms, mean CPU ${cpu.toFixed(1)} ms`,
  );
}

function randomGame(deal, length) {
  const game = new Game(dealPosition(deal, 1));
  const random = seededRandom(deal);
  for (let turn = 0; turn < length; turn++)
    game.playTurn(shuffled(legalMoves(game.position), random).slice(0, 1));
  return game;
}

const resultOf = (game, at) => ({
  id: crypto.randomUUID(),
  draw: 1,
  won: at % 3 === 0,
  endedAt: 1.7e12 + at * 1e6,
  day: '2026-03-01',
  elapsedMs: 300_000,
  moveCount: game.cursor,
  helped: false,
  start: formatPosition(game.start),
  moves: formatMoves(game.moves),
});

export async function fill() {
  const store = openStore(() => localStorage, fail);
  const game = randomGame(1, 5000);
  const info = { id: 'a', elapsedMs: 0, started: true, helped: false, counted: false };
  let saved = { slot: 'a', revision: 0, updatedAt: 0, info, game };
  await time(`save ${game.cursor} moves`, 201, (run) => {
    // A changed flag forces a whole write, without timing the engine's own work on a move.
    saved = store.games.save({ ...saved, info: { ...info, helped: run % 2 === 0 } });
  });
  await time('open it', 11, () => store.games.open('a'));

  const results = openResults(fail);
  const games = Array.from({ length: 50 }, (_, at) => randomGame(at + 1, 150));
  const rows = Array.from({ length: 10_000 }, (_, at) => resultOf(games[at % 50], at));
  const text = JSON.stringify({ ...JSON.parse(await exportAll(store, results)), results: rows });
  await time(`import 10,000 games, ${(text.length / 1e6).toFixed(1)} MB`, 1, async () => {
    if ((await importAll(text, store, results)).value !== 10_000) fail('import');
  });
}

/** On a page loaded afresh, so that the first time includes opening the database. */
export async function read() {
  const results = openResults(fail);
  const statistics = async () => (await results.statistics(1)).games === 10_000 || fail('statistics');
  await time('statistics on a new page', 1, statistics);
  await time('statistics again', 11, statistics);
  await time('20 games of history', 11, () => results.history({ limit: 20 }));
  const game = randomGame(1, 150);
  await time('record', 11, (run) => results.record(resultOf(game, run)));
  await time('export', 1, () =>
    exportAll(
      openStore(() => localStorage, fail),
      results,
    ),
  );
}
