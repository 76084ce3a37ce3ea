import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type Result, ok } from '../../engine';
import { faultOf, type OnFault, type StorageFault } from '../fault';

/** An opening that is queued behind another tab's gets no event at all. Ticks leave out the time that this page is itself busy. */
const PATIENCE = { ticks: 20, tickMs: 250 };

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

export interface Layout {
  readonly name: string;
  readonly version: number;
  readonly stores: readonly string[];
  upgrade(transaction: IDBPTransaction<unknown, string[], 'versionchange'>, from: number): void;
}

function abort(transaction: Transaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It had already ended.
  }
}

/** A database, opened again whenever it was lost. */
export class Connection {
  private database?: IDBPDatabase;
  private opening?: Promise<void>;
  private fault: StorageFault = 'refused';
  private readonly running = new Set<Transaction>();

  constructor(
    private readonly layout: Layout,
    private readonly onFault: OnFault,
  ) {
    // Safari freezes a page that is left, with its locks: the next page would wait on them for ever.
    if (typeof addEventListener === 'function') addEventListener('pagehide', () => this.letGo());
  }

  /** All of `work` is stored, or none of it. */
  async transact<Value>(
    work: (transaction: Transaction) => Promise<Value>,
  ): Promise<Result<Value, StorageFault>> {
    const wasOpen = this.database !== undefined;
    if (!this.database) await (this.opening ??= this.open());
    if (!this.database) return this.failure(this.fault);
    let transaction: Transaction | undefined;
    try {
      transaction = this.database.transaction([...this.layout.stores], 'readwrite');
      this.running.add(transaction);
      const [value] = await Promise.all([work(transaction), transaction.done]);
      return ok(value);
    } catch (error) {
      const fault = faultOf(transaction?.error ?? error);
      const wasLetGo = transaction !== undefined && !this.running.has(transaction);
      abort(transaction);
      if (fault === 'full') return this.failure(fault);
      this.close();
      // A phone drops the connection of a page left in the background: a fresh one gets a second try.
      return wasOpen || wasLetGo ? this.transact(work) : this.failure(fault);
    } finally {
      if (transaction) this.running.delete(transaction);
    }
  }

  private letGo(): void {
    this.running.forEach(abort);
    this.running.clear();
    this.close();
  }

  private open(): Promise<void> {
    return new Promise((resolve) => {
      let ticks = 0;
      const timer = setInterval(() => {
        if (++ticks < PATIENCE.ticks) return;
        clearInterval(timer);
        resolve();
      }, PATIENCE.tickMs);
      const close = (): void => this.close();
      Promise.resolve()
        .then(() =>
          openDB(this.layout.name, this.layout.version, {
            upgrade: (_database, from, _to, transaction) => {
              // Its turn has come, and years of results take a while to convert.
              clearInterval(timer);
              this.layout.upgrade(transaction, from);
            },
            blocking: close,
            terminated: close,
          }),
        )
        .then((database) => (this.database = database))
        .catch((error: unknown) => (this.fault = faultOf(error)))
        .finally(() => {
          clearInterval(timer);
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
