import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { type Bench, idle, newVisit } from './visit';

/** Everything that the page asks for before its first deal has come to rest, with its compressed size in bytes. */
export async function filesToPlay(bench: Bench): Promise<(readonly [string, number])[]> {
  const { page } = await newVisit(bench);
  await page.addInitScript(() => {
    // The later loads begin within the frame in which the last card lands.
    let startTime = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        startTime = performance.now();
        draw(time);
      });
    new MutationObserver(
      () => document.documentElement.hasAttribute('data-idle') && performance.mark('idle', { startTime }),
    ).observe(document, { subtree: true, attributeFilter: ['data-idle'] });
    addEventListener('DOMContentLoaded', () => performance.setResourceTimingBufferSize(1000));
  });
  await page.goto(`${bench.site}?deal=1`);
  await idle(page);
  const fetched = await page.evaluate(() => {
    const [rest] = performance.getEntriesByName('idle');
    return performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime < rest.startTime - 1 ? name : []));
  });
  await page.context().close();
  const files = new Set(['index.html', ...fetched.map((address) => address.replace(bench.site, ''))]);
  return [...files].map(
    (file) => [file, brotliCompressSync(readFileSync(join(bench.folder, file))).length] as const,
  );
}

export async function weight(bench: Bench): Promise<string[]> {
  const sizes = await filesToPlay(bench);
  const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;
  return [
    ...sizes.map(([file, size]) => `${kB(size)}  ${file}`),
    `${kB(sizes.reduce((total, [, size]) => total + size, 0))}  in all`,
  ];
}
