import { type Bench, idle, newVisit, open, press } from './visit';

const IDLE_MS = 3000;
const CLICKS = 20;

interface Probe {
  requests: number;
  /** For each release of the pointer, how many frames came before one differed from the picture at rest. */
  delays: number[];
}

/** Runs in the page. A frame's picture is known by the transforms that it draws with. */
function installProbe(): void {
  const probe: Probe = { requests: 0, delays: [] };
  Object.assign(window, { probe });
  let picture = '';
  let waiting: { picture: string; frames: number } | undefined;
  const context = CanvasRenderingContext2D.prototype as unknown as Record<
    string,
    (...args: unknown[]) => void
  >;
  const { setTransform, clearRect } = context;
  context.clearRect = function (...args) {
    picture = '';
    clearRect.apply(this, args);
  };
  context.setTransform = function (...args) {
    picture += args.join();
    setTransform.apply(this, args);
  };
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    probe.requests++;
    return request((time) => {
      callback(time);
      if (!waiting) return;
      waiting.frames++;
      if (picture === waiting.picture) return;
      probe.delays.push(waiting.frames);
      waiting = undefined;
    });
  };
  addEventListener('pointerup', () => (waiting = { picture, frames: 0 }), true);
}

export async function frames(bench: Bench): Promise<string[]> {
  const { page } = await newVisit(bench);
  const read = (): Promise<Probe> => page.evaluate('probe');
  await page.addInitScript(installProbe);
  await open(bench, page, '?deal=1');
  for (let click = 0; click < CLICKS; click++) {
    await press(page, '[data-pile=stock]');
    await idle(page);
  }
  await page.waitForTimeout(500);
  const before = await read();
  await page.waitForTimeout(IDLE_MS);
  const { requests, delays } = await read();
  await page.context().close();
  return [
    `frames requested in ${IDLE_MS / 1000} idle seconds, the clock running: ${requests - before.requests}`,
    `frames from a click to a changed picture, at worst of ${delays.length}: ${Math.max(...delays)}`,
  ];
}
