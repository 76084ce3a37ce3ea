import { chromium } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { findChromium } from '../setup/chromium.js';
import { type Bench, idle, press } from './visit';

const STARTS = 5;

async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL('storage-page.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'bench', formats: ['iife'] } },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

/** Storage with a game of 5,000 moves and 10,000 results, then the page on top of them. */
export async function storage({ site }: Bench): Promise<string[]> {
  const code = await bundle();
  // A profile on disk: a private window would keep its database in memory.
  const profile = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
    reducedMotion: 'reduce',
  });
  try {
    const page = await profile.newPage();
    const run = async (step: string): Promise<string[]> => {
      await page.goto(`${site}assets/libraries.txt`);
      return page.evaluate(`${code}; bench.${step}()`);
    };
    const startUp = async (): Promise<string> => {
      const times = [];
      for (let start = 0; start < STARTS; start++) {
        await page.goto(`${site}?deal=1`);
        await idle(page);
        times.push(await page.evaluate(() => performance.now()));
      }
      return `${times.sort((a, b) => a - b)[STARTS >> 1].toFixed(0)} ms`;
    };
    const lines = [
      `start-up with nothing stored: ${await startUp()}`,
      ...(await run('fill')),
      ...(await run('read')),
    ];
    lines.push(`start-up with all that stored: ${await startUp()}`);
    await press(page, '[data-action=menu]');
    await page.waitForLoadState('networkidle');
    const pressed = performance.now();
    await press(page, '[data-action=stats]');
    await page.waitForSelector('.rate-chart', { state: 'attached' });
    return [...lines, `from a click to the progress screen: ${(performance.now() - pressed).toFixed(0)} ms`];
  } finally {
    await profile.close();
  }
}
