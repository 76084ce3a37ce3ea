import type { Errands } from './errands';
import type { Address, Routes } from './routes';

interface Needs {
  /** Gives the routes that the table can be played without. */
  readonly loadLater: () => Promise<Partial<Routes>>;
  readonly errands: Errands;
  readonly onLoadFailure: () => void;
}

/** The registry of routes: the one way from a feature to another. */
export interface Router {
  add(routes: Partial<Routes>): void;
  /** For what the player asks. At once if the route has loaded, as some need the gesture to be under way. */
  readonly go: (...address: Address) => void;
  /** For what the player has not asked for: if it cannot load, it is dropped without a word. */
  readonly notify: (...address: Address) => void;
  /** For what can wait: it is called once the routes have loaded, and does not hurry them. */
  readonly later: (...address: Address) => void;
  /** Ends once the route has opened, and rejects if it cannot load. */
  open(...address: Address): Promise<void>;
  preload(): Promise<void>;
}

export function createRouter({ loadLater, errands, onLoadFailure }: Needs): Router {
  const routes: Partial<Routes> = {};
  let loading: Promise<void> | undefined;
  const waiting: Address[] = [];
  /** What the player has asked for while the routes load. */
  let asked: Address[] = [];

  const call = ([name, ...args]: Address): unknown =>
    (routes[name] as (...given: unknown[]) => unknown)(...args);

  const later = (...address: Address): void =>
    void (address[0] in routes ? call(address) : waiting.push(address));

  function add(more: Partial<Routes>): void {
    Object.assign(routes, more);
    for (const address of waiting.splice(0)) later(...address);
  }

  const preload = (): Promise<void> =>
    (loading ??= loadLater().then(add, (error: unknown) => {
      loading = undefined;
      throw error;
    }));

  const loaded = (): Promise<boolean> =>
    preload().then(
      () => true,
      () => false,
    );

  return {
    add,
    preload,
    later,
    go(...address) {
      if (address[0] in routes) return void call(address);
      // A request takes the place of the one before, but each press for a hint goes one step further.
      const addresses = [...asked.filter(([name]) => name === 'hint' && address[0] === 'hint'), address];
      const load = (signal: AbortSignal): Promise<boolean> => {
        asked = addresses;
        signal.addEventListener('abort', () => (asked = []));
        return loaded();
      };
      void errands.run(load).then((done) => {
        asked = [];
        if (done) addresses.forEach(call);
        else onLoadFailure();
      });
    },
    notify(...address) {
      if (address[0] in routes) call(address);
      else void loaded().then((done) => done && call(address));
    },
    async open(...address) {
      if (!(address[0] in routes)) await preload();
      await call(address);
    },
  };
}
