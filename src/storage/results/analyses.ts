import { Connection, type Layout } from './connection';

const KEPT = 500;

const LAYOUT: Layout = {
  name: 'reussite-analyses',
  version: 1,
  stores: ['analyses'],
  upgrade: ({ db }) => void db.createObjectStore('analyses').createIndex('time', 'time'),
};

/** Analyses can be made again, so they are only a cache: in no backup, and lost without a word. */
export interface AnalysisCache {
  get(key: string): Promise<unknown>;
  /** The oldest give way. */
  put(key: string, analysis: object, time: number): Promise<void>;
}

/** A database of its own, so that no fault of the cache can touch the results. */
export function openAnalysisCache(): AnalysisCache {
  const connection = new Connection(LAYOUT, () => undefined);
  return {
    async get(key) {
      const row = await connection.transact<unknown>((cache) => cache.objectStore('analyses').get(key));
      return row.ok ? (row.value as { analysis?: unknown } | undefined)?.analysis : undefined;
    },
    async put(key, analysis, time) {
      await connection.transact(async (cache) => {
        const rows = cache.objectStore('analyses');
        await rows.put({ analysis, time }, key);
        const oldestFirst = await rows.index('time').getAllKeys();
        await Promise.all(oldestFirst.slice(0, -KEPT).map((old) => rows.delete(old)));
      });
    },
  };
}
