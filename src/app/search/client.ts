import { showFault } from '../notices';
import type { Jobs, Reply, Request } from './jobs';

interface Options {
  /** Once it aborts, the answer never comes. */
  readonly signal?: AbortSignal;
  /** Nobody is waiting for it: it gives way to any other job, and fails without a word. */
  readonly background?: boolean;
  readonly onProgress?: (share: number) => void;
}

interface Task extends Options {
  readonly request: Request;
  readonly finish: (result: unknown) => void;
}

/** A search cannot be interrupted, only killed with its worker. Most end within this time, which is cheaper. */
const GRACE_MS = 120;

let worker: Worker | undefined;
let running: Task | undefined;
let waiting: Task[] = [];
let graceTimer: number | undefined;

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function end(result: unknown): void {
  const task = running;
  running = undefined;
  if (!task?.signal?.aborted) task?.finish(result);
  schedule();
}

function fail(): void {
  stopWorker();
  if (running && !running.background && !running.signal?.aborted) showFault({ key: 'game.fault.search' });
  end(undefined);
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Reply>) =>
    'result' in data ? end(data.result) : running?.onProgress?.(data.progress);
  started.onerror = (event) => {
    event.preventDefault();
    fail();
  };
  return started;
}

function interrupt(): void {
  if (running) waiting.push(running);
  running = undefined;
  stopWorker();
  schedule();
}

function schedule(): void {
  clearTimeout(graceTimer);
  waiting = waiting.filter(({ signal }) => !signal?.aborted);
  const urgent = waiting.find(({ background }) => !background);
  if (running) {
    if (running.signal?.aborted || (running.background && urgent))
      graceTimer = window.setTimeout(interrupt, GRACE_MS);
    return;
  }
  running = urgent ?? waiting.at(0);
  waiting = waiting.filter((task) => task !== running);
  try {
    if (running) (worker ??= startWorker()).postMessage(running.request);
  } catch {
    fail();
  }
}

/** Runs a job in the worker. If the worker fails, the player is told and the answer is `undefined`. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  options: Options = {},
): Promise<ReturnType<Jobs[Job]> | undefined> {
  return new Promise((resolve) => {
    options.signal?.addEventListener('abort', schedule);
    waiting.push({ ...options, request: { job, args }, finish: resolve as Task['finish'] });
    schedule();
  });
}
