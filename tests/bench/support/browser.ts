import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { launchOptions } from '../../chromium';
import { Site } from '../../site';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function slowDown(page: Page, rate: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

export interface Bench {
  browser: Browser;
  site: Site;
  /** A blank page with empty storage and no service worker, its CPU slowed `slowdown` times. */
  newPage(options?: BrowserContextOptions & { slowdown?: number }): Promise<Page>;
}

/** Serves the build, launches Chromium, and closes both after `measure`. */
export async function withBrowser<T>(measure: (bench: Bench) => Promise<T>): Promise<T> {
  const site = await new Site().start();
  const browser = await chromium.launch(launchOptions());
  const newPage: Bench['newPage'] = async ({ slowdown = 1, ...options } = {}) => {
    const context = await browser.newContext({
      baseURL: site.url(),
      locale: 'en-US',
      serviceWorkers: 'block',
      ...options,
    });
    // tsx wraps named functions in this call, also those that are sent to the page.
    await context.addInitScript('globalThis.__name = (value) => value');
    const page = await context.newPage();
    if (slowdown > 1) await slowDown(page, slowdown);
    return page;
  };
  try {
    return await measure({ browser, site, newPage });
  } finally {
    await browser.close();
    await site.stop();
  }
}
