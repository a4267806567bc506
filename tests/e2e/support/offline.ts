import { expect, type Page } from '@playwright/test';

/** Waits until the whole app is cached and the service worker answers this page's requests. */
export async function readyOffline(page: Page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 60_000 }).toBe('activated');
}
