import { type Bench, newVisit, open, type Visit } from './visit';

const WARM_UP = 30;
const ROUNDS = 200;

async function footprint({ devtools }: Visit): Promise<string> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  // Every texture is made from a canvas of its own, and holds on to it.
  const objectGroup = 'bench';
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: 'HTMLCanvasElement.prototype',
    objectGroup,
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  const canvases = objects.description?.replace(/\D/g, '');
  return `heap ${(usedSize / 1e6).toFixed(1)} MB, ${canvases} canvases, ${jsEventListeners} listeners, ${nodes} nodes`;
}

/** A round is a move, the menu, and a new game. */
export async function memory(bench: Bench): Promise<string[]> {
  const visit = await newVisit(bench, 'reduce');
  const { page } = visit;
  await open(bench, page, '?deal=1');
  async function play(rounds: number): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      await page.keyboard.press('d');
      await page.locator('[data-action=menu]').dispatchEvent('click');
      await page.locator('.menu-screen [data-action=new]').dispatchEvent('click');
      await page.locator('[data-overlay=notice]').waitFor();
    }
  }
  await play(WARM_UP);
  const before = await footprint(visit);
  await play(ROUNDS);
  const after = await footprint(visit);
  await page.context().close();
  return [`after ${WARM_UP} new games: ${before}`, `after ${ROUNDS} more: ${after}`];
}
