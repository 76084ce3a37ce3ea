import { LimitedSearch } from '../limited/search';
import { Losses } from '../losses';
import { Search } from '../search';
import type { Tally } from './tally';

const TABLE_BYTES = 8 * 2 ** 20;

/** Gives the solver for a tally's position as it stands. What it proves lost is kept from one call to the next. */
export function proverOf(tally: Tally): () => Search {
  const { board, draw } = tally;
  const losses = new Losses();
  const drawOne = new Search(board, losses);
  const searches = new Map([[Infinity, draw === 1 ? drawOne : new Search(board, losses, drawOne)]]);
  losses.maxBytes = TABLE_BYTES;
  return () => {
    const recycles = tally.recyclesLeft();
    if (!searches.has(recycles)) {
      losses.maxBytes = TABLE_BYTES;
      searches.set(recycles, new LimitedSearch(board, losses, drawOne, draw, recycles));
    }
    return searches.get(recycles)!;
  };
}
