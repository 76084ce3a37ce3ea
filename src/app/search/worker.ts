import { jobsOf, type Reply, type Request } from './jobs';

const reply = (message: Reply): void => postMessage(message);
const jobs = jobsOf((progress) => reply({ progress }));

addEventListener('message', ({ data: { job, args } }: MessageEvent<Request>) => {
  reply({ result: (jobs[job] as (...given: readonly unknown[]) => unknown)(...args) });
});
