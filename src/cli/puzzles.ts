import { loadEntries, loadPuzzle } from '../coach/puzzles/catalogue';
import { type DrawCount, formatMoves, formatPosition } from '../engine';

export async function puzzleLines(draw: DrawCount): Promise<string[][]> {
  const entries = (await loadEntries()).filter((entry) => entry.draw === draw);
  const puzzles = await Promise.all(entries.map(loadPuzzle));
  return puzzles.map(({ id, rating, themes, start, right, tempting }) => [
    id,
    String(rating),
    themes.join(),
    formatPosition(start),
    formatMoves(right),
    formatMoves(tempting),
  ]);
}
