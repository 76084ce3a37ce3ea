// Usage: pack.ts <files from mine.ts>. Adds their puzzles in new packs, and changes none that is there.
import { readFileSync, writeFileSync } from 'node:fs';
import { entriesOf, type Index } from '../../src/coach/puzzles/catalogue';
import { idOf } from '../../src/coach/puzzles/id';
import { parseDrawCount, parseMoves, parsePosition, unwrap } from '../../src/engine';
import { fitRatings } from './ratings';
import { themesOf } from './tags';

const FOLDER = 'src/coach/puzzles';
const PACK_SIZE = 100;

function write(name: string, rows: readonly unknown[]): void {
  writeFileSync(`${FOLDER}/${name}.json`, `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`);
}

const index = [...(JSON.parse(readFileSync(`${FOLDER}/puzzle-index.json`, 'utf8')) as Index)];
const ids = new Set(entriesOf(index).map(({ id }) => id));

const mined = process.argv
  .slice(2)
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .map((line) => {
    const [draw, , counts, ...texts] = line.split('\t');
    const start = unwrap(parsePosition(texts[0], unwrap(parseDrawCount(draw))));
    const [right, tempting] = texts.slice(1, 3).map((text) => unwrap(parseMoves(text)));
    const themes = themesOf({ start, right, tempting });
    return { id: idOf(start), draw, themes, counts: counts.split(',').map(Number), row: texts.slice(0, 3) };
  })
  .filter(({ id }) => !ids.has(id) && ids.add(id));
if (mined.length === 0) throw new Error('Nothing new. Usage: pack.ts <files from mine.ts>');

const { solvers, puzzles } = fitRatings(mined.map(({ counts }) => counts));
// A player meets puzzles of one draw and of about one rating, so few packs are loaded.
const rated = mined
  .map((puzzle, at) => ({ ...puzzle, rating: puzzles[at] }))
  .sort((a, b) => a.draw.localeCompare(b.draw) || a.rating - b.rating);
for (let first = 0; first < rated.length; first += PACK_SIZE) {
  const pack = rated.slice(first, first + PACK_SIZE);
  write(
    `packs/puzzles-${index.length}`,
    pack.map(({ row }) => row),
  );
  index.push(pack.map(({ id, draw, rating, themes }) => [id, draw, rating, themes.join()].join(' ')));
}
write('puzzle-index', index);
console.log(`${rated.length} puzzles added. The solvers are rated ${solvers.join(', ')}.`);
