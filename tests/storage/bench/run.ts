// Times storage in a real browser: npx tsx tests/storage/bench/run.ts [path to Chromium]
import { chromium } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const entry = fileURLToPath(new URL('page.ts', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry, name: 'bench', formats: ['iife'] } },
});

// A profile on disk: a private window would keep its database in memory.
const browser = await chromium.launchPersistentContext('', { executablePath: process.argv[2] });
try {
  const page = await browser.newPage();
  page.on('console', (message) => console.log(message.text()));
  const devTools = await browser.newCDPSession(page);
  await devTools.send('Performance.enable');
  await page.exposeFunction('threadTime', async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  });
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  for (const step of ['fill', 'read']) {
    await page.goto('http://localhost/');
    await page.addScriptTag({ content: output[0].code });
    await page.evaluate(`bench.${step}()`);
  }
} finally {
  await browser.close();
}
