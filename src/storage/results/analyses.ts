import { type IDBPDatabase, openDB } from 'idb';

const KEPT = 500;

/** Analyses can be made again, so they are only a cache: in no backup, and lost without a word. */
export interface AnalysisCache {
  get(key: string): Promise<unknown>;
  /** The oldest give way. */
  put(key: string, analysis: object, time: number): Promise<void>;
}

/** A database of its own, so that no fault of the cache can touch the results. */
export function openAnalysisCache(): AnalysisCache {
  let opening: Promise<IDBPDatabase> | undefined;
  const forget = (): undefined => (opening = undefined);
  const open = async (): Promise<IDBPDatabase> =>
    openDB('reussite-analyses', 1, {
      upgrade: (database) => void database.createObjectStore('analyses').createIndex('time', 'time'),
      terminated: forget,
    });
  const use = <Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> =>
    (opening ??= open()).then(work).catch(forget);

  return {
    get: (key) =>
      use(
        async (database) =>
          ((await database.get('analyses', key)) as { analysis?: unknown } | undefined)?.analysis,
      ),
    put: (key, analysis, time) =>
      use(async (database) => {
        await database.put('analyses', { analysis, time }, key);
        const oldestFirst = await database.getAllKeysFromIndex('analyses', 'time');
        await Promise.all(oldestFirst.slice(0, -KEPT).map((old) => database.delete('analyses', old)));
      }),
  };
}
