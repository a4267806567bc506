import { expect, type Page } from '@playwright/test';

/** Waits until the whole app is cached and the service worker answers this page's requests. */
export async function readyOffline(page: Page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 60_000 }).toBe('activated');
}

/** What another app on the same origin may do. */
export async function emptyCaches(page: Page) {
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}
