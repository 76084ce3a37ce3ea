import { defineConfig } from '@playwright/test';
import { findChromium } from './tools/setup/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 1000, height: 700 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
