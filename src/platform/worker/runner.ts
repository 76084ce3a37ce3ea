import type { Reply, Request } from './protocol';

/** A job gives its answer, or a generator that yields its progress and returns its answer. */
export type Job = (...args: never[]) => unknown;

type Jobs = Readonly<Record<string, Job>>;

interface Host {
  readonly reply: (message: Reply) => void;
  /** Calls back once the messages that are waiting have been received. */
  readonly defer: (work: () => void) => void;
  readonly ticks: () => number;
  /** Gives the jobs that are not there from the start. */
  readonly loadMore?: () => Promise<Jobs>;
}

interface Task {
  readonly background: boolean;
  readonly steps: Generator<unknown, unknown>;
}

/** How long a job runs before the worker reads its messages and reports. */
const SLICE_MS = 25;

const isGenerator = (value: unknown): value is Generator<unknown, unknown> =>
  Object.prototype.toString.call(value) === '[object Generator]';

function* stepsOf(job: Job, args: readonly unknown[]): Generator<unknown, unknown> {
  const answer = job(...(args as never[]));
  return isGenerator(answer) ? yield* answer : answer;
}

/**
 * Runs jobs in the order asked, a slice at a time. Between two slices a job can be dropped, and one in the
 * background is paused for any other. Returns what receives the requests.
 */
export function createRunner(jobs: Jobs, host: Host): (request: Request) => void {
  const tasks = new Map<number, Task>();
  /** Those whose job is still loading. */
  const awaited = new Set<number>();
  let scheduled = false;

  function runSlice(id: number, { steps }: Task): Reply {
    const end = host.ticks() + SLICE_MS;
    try {
      let step = steps.next();
      while (!step.done && host.ticks() < end) step = steps.next();
      return step.done ? { id, result: step.value } : { id, progress: step.value };
    } catch {
      return { id, failed: true };
    }
  }

  function work(): void {
    scheduled = false;
    if (tasks.size === 0) return;
    const [id, task] = [...tasks].find(([, { background }]) => !background) ?? [...tasks][0];
    const reply = runSlice(id, task);
    if (!('progress' in reply)) tasks.delete(id);
    host.reply(reply);
    schedule();
  }

  function schedule(): void {
    if (scheduled || tasks.size === 0) return;
    scheduled = true;
    host.defer(work);
  }

  return (request) => {
    if ('drop' in request) {
      tasks.get(request.id)?.steps.return(undefined);
      tasks.delete(request.id);
      awaited.delete(request.id);
      return;
    }
    const { id, job, args, background } = request;
    const begin = (known: Jobs): void => {
      tasks.set(id, { background, steps: stepsOf(known[job], args) });
      schedule();
    };
    if (job in jobs || !host.loadMore) return begin(jobs);
    awaited.add(id);
    host.loadMore().then(
      (more) => awaited.delete(id) && begin(more),
      () => awaited.delete(id) && host.reply({ id, failed: true }),
    );
  };
}
