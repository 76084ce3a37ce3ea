import type { Player } from './player';

interface Point {
  x: number;
  y: number;
}

/** Each event carries its own time, 20 ms after the last, however slowly the machine sends it. */
export async function finger({ page }: Player) {
  const devTools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...touchPoints: Point[]) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.02) });
  async function tap(point: Point) {
    await touch('touchStart', point);
    await touch('touchEnd');
  }
  return { touch, tap, pause: () => void (timestamp += 1) };
}
