import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type Result, ok } from '../../engine';
import { faultOf, type OnFault, type StorageFault } from '../fault';
import { latestVersion } from '../migrations';
import { OBJECT_STORES, upgrade } from './upgrade';

/** An opening that is queued behind another tab's gets no event at all. */
const PATIENCE_MS = 3000;

export type Transaction = IDBPTransaction<unknown, typeof OBJECT_STORES, 'readwrite'>;

/** The database, opened again whenever it was lost. */
export class Connection {
  private database?: IDBPDatabase;
  private opening?: Promise<void>;
  private fault: StorageFault = 'refused';

  constructor(private readonly onFault: OnFault) {}

  /** All of `work` is stored, or none of it. */
  async transact<Value>(
    work: (transaction: Transaction) => Promise<Value>,
  ): Promise<Result<Value, StorageFault>> {
    const wasOpen = this.database !== undefined;
    if (!this.database) await (this.opening ??= this.open());
    if (!this.database) return this.failure(this.fault);
    let transaction: Transaction | undefined;
    try {
      transaction = this.database.transaction(OBJECT_STORES, 'readwrite');
      const [value] = await Promise.all([work(transaction), transaction.done]);
      return ok(value);
    } catch (error) {
      const fault = faultOf(transaction?.error ?? error);
      try {
        transaction?.abort();
      } catch {
        // It had already ended.
      }
      if (fault === 'full') return this.failure(fault);
      this.close();
      // A phone drops the connection of a page left in the background: a fresh one gets a second try.
      return wasOpen ? this.transact(work) : this.failure(fault);
    }
  }

  private open(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      const close = (): void => this.close();
      Promise.resolve()
        .then(() =>
          openDB('reussite', latestVersion(), {
            upgrade: (_database, from, _to, transaction) => upgrade(transaction, from),
            blocking: close,
            terminated: close,
          }),
        )
        .then((database) => (this.database = database))
        .catch((error: unknown) => (this.fault = faultOf(error)))
        .finally(() => {
          clearTimeout(timer);
          this.opening = undefined;
          resolve();
        });
    });
  }

  private close(): void {
    this.database?.close();
    this.database = undefined;
  }

  private failure(fault: StorageFault): Result<never, StorageFault> {
    this.onFault(fault);
    return { ok: false, error: fault };
  }
}
