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
  /** In any tab, an uncaught error, a breach of the page's policy or a request to another origin fails the test. */
  async player({ page, context, baseURL }, use) {
    const faults: string[] = [];
    context.on('weberror', (thrown) => faults.push(thrown.error().stack ?? thrown.error().message));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(baseURL!).origin) faults.push(request.url());
    });
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});
