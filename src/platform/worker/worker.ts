import { JOBS } from './jobs';
import type { Request } from './protocol';
import { createRunner } from './runner';

// A timer would wait 4 ms between slices.
const { port1, port2 } = new MessageChannel();
const receive = createRunner(JOBS, {
  reply: (message) => postMessage(message),
  defer(work) {
    port1.onmessage = work;
    port2.postMessage(null);
  },
  ticks: () => performance.now(),
  loadMore: () =>
    import('./judge-jobs').then(
      ({ JUDGE_JOBS }) => JUDGE_JOBS,
      (error: unknown) => {
        // A module that failed to load is never fetched again: only a new worker can try.
        reportError(error);
        throw error;
      },
    ),
});

addEventListener('message', ({ data }: MessageEvent<Request>) => receive(data));
