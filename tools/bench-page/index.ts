// Measures the built page in Chromium: `npm run bench:page -- [weight|frames|script|memory|storage]…`
import { chromium } from '@playwright/test';
import { serveSite, SITE_DIR } from '../../tests/browser/support/site';
import { findChromium } from '../setup/chromium.js';
import { frames } from './frames';
import { memory } from './memory';
import { scriptTime } from './script-time';
import { storage } from './storage';
import { weight } from './weight';

const PARTS = { weight, frames, script: scriptTime, memory, storage };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`Unknown part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);

const site = await serveSite();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  console.log(`Chromium ${browser.version()}`);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(`\n${name}`);
    for (const line of await measure({ browser, site: site.url, folder: SITE_DIR })) console.log(`  ${line}`);
  }
} finally {
  await browser.close();
  site.close();
}
