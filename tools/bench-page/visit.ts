import { type Browser, type CDPSession, type Page } from '@playwright/test';

export interface Visit {
  readonly page: Page;
  readonly devtools: CDPSession;
}

export interface Bench {
  readonly browser: Browser;
  readonly site: string;
  readonly folder: string;
}

export const idle = (page: Page): Promise<unknown> =>
  page.waitForSelector('html[data-idle]', { state: 'attached' });

/** A phone's screen, in a profile of its own. */
export async function newVisit({ browser }: Bench, reducedMotion: 'reduce' | null = null): Promise<Visit> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    serviceWorkers: 'block',
    reducedMotion,
  });
  const page = await context.newPage();
  // tsx names the functions that it compiles through this helper, also in those sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  return { page, devtools: await context.newCDPSession(page) };
}

/** Opens a link, and waits for what loads after the table too. */
export async function open({ site }: Bench, page: Page, query: string): Promise<void> {
  await page.goto(site + query);
  await idle(page);
  await page.waitForLoadState('networkidle');
}

export async function centreOf(page: Page, selector: string): Promise<[number, number]> {
  const box = await page.locator(selector).last().boundingBox();
  if (!box) throw new Error(`Not on screen: ${selector}`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export const press = async (page: Page, selector: string): Promise<void> =>
  page.mouse.click(...(await centreOf(page, selector)));
