import { test as base, expect } from '@playwright/test';
import { Player } from './player';
import { serveSite } from './site';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend<{ player: Player }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  /** Any uncaught error, or request to another origin, fails the test. */
  async player({ page, baseURL }, use) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(baseURL!).origin) faults.push(request.url());
    });
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});
