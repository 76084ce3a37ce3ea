import type { OnFault } from '../fault';
import { valid } from '../schema';
import type { Transaction } from './connection';
import { type GameResult, GameResultSchema, readResult } from './result';
import { bucketOf, BUCKETS, parseBucket, type Tally, tallyOf } from './tally';

/** Nothing stands for no result, before or after. Returning its argument writes nothing. */
export type Change = (stored: GameResult | undefined) => GameResult | undefined;

/** Asking for more at once would hold up the page. */
export const ROWS_AT_A_TIME = 200;

/** The results within one transaction. It keeps rows and tallies in step, and mends the damage it meets. */
export class Rows {
  constructor(
    private readonly transaction: Transaction,
    private readonly onFault: OnFault,
  ) {}

  async ids(): Promise<string[]> {
    const keys = await this.transaction.objectStore('results').getAllKeys();
    return keys.filter((key) => typeof key === 'string');
  }

  async tallies(): Promise<Tally[]> {
    return (await Promise.all(BUCKETS.map((bucket) => this.bucket(bucket)))).flat();
  }

  /** Returns each result as it stands after its change. */
  async update(changes: ReadonlyMap<string, Change>): Promise<(GameResult | undefined)[]> {
    const all = [...changes];
    const written = new Map<string, GameResult | undefined>();
    const results: (GameResult | undefined)[] = [];
    for (let at = 0; at < all.length; at += ROWS_AT_A_TIME) {
      const batch = all.slice(at, at + ROWS_AT_A_TIME);
      results.push(...(await Promise.all(batch.map(([id, change]) => this.updateRow(id, change, written)))));
    }
    await this.updateTallies(written);
    return results;
  }

  private async updateRow(
    id: string,
    change: Change,
    written: Map<string, GameResult | undefined>,
  ): Promise<GameResult | undefined> {
    const rows = this.transaction.objectStore('results');
    const row: unknown = await rows.get(id);
    const read = readResult(row);
    const stored = read?.id === id ? read : undefined;
    const damaged = row !== undefined && !stored;
    if (damaged) {
      this.onFault('damaged');
      await this.transaction.objectStore('damaged').add({ id, row });
    }
    const result = change(stored);
    if (result !== stored || damaged) {
      written.set(id, result);
      await (result ? rows.put(result, id) : rows.delete(id));
    }
    return result;
  }

  private async updateTallies(written: ReadonlyMap<string, GameResult | undefined>): Promise<void> {
    const rows = [...written].map(([id, result]) => ({ bucket: bucketOf(id), result }));
    for (const bucket of new Set(rows.map((row) => row.bucket))) {
      const kept = (await this.bucket(bucket)).filter(({ id }) => !written.has(id));
      const added = rows.flatMap((row) => (row.bucket === bucket && row.result ? tallyOf(row.result) : []));
      await this.putBucket(bucket, [...kept, ...added]);
    }
  }

  /** A damaged bucket is made again from the rows: nothing is lost, so nothing is reported. */
  private async bucket(bucket: number): Promise<readonly Tally[]> {
    const stored = parseBucket(bucket, await this.transaction.objectStore('tallies').get(bucket));
    if (stored) return stored;
    const ids = (await this.ids()).filter((id) => bucketOf(id) === bucket);
    const rows = await Promise.all(ids.map((id) => this.transaction.objectStore('results').get(id)));
    const tallies = rows.flatMap((row) => valid(GameResultSchema, row) ?? []).map(tallyOf);
    await this.putBucket(bucket, tallies);
    return tallies;
  }

  private async putBucket(bucket: number, tallies: readonly Tally[]): Promise<void> {
    await this.transaction.objectStore('tallies').put(JSON.stringify(tallies), bucket);
  }
}
