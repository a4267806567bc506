import type { Page, Worker } from '@playwright/test';
import { ANSWERED_MOVE } from '../moves';
import { GomokuPage } from './gomoku-page';
import { readyOffline } from './support/offline';
import { expect, test } from './support/test';

const OPEN_POSITION = '[BlackStones h8]\n[WhiteStones h9]\n[Size 15]';

async function expectAWorkerForEachCore(page: Page) {
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect.poll(() => page.workers().length).toBe(Math.min(4, cores));
}

function setVisibility(page: Page, value: DocumentVisibilityState) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

async function analyse(page: Page) {
  await new GomokuPage(page).open(OPEN_POSITION);
  await expect(page.getByRole('button', { name: /%/ })).toHaveCount(3);
}

/** A search reads the clock every few nodes, and nothing else in its worker does. */
function searchesWithin(worker: Worker, milliseconds: number) {
  return worker.evaluate(async (milliseconds) => {
    let isRead = false;
    const now = Performance.prototype.now.bind(performance);
    performance.now = () => ((isRead = true), now());
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return isRead;
  }, milliseconds);
}

test('Easy replies without the network, and a hint fetches it', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const gomoku = new GomokuPage(page);
  await gomoku.start('Clover');
  await gomoku.play('h8');
  await expect(gomoku.stones).toHaveCount(2);
  expect(fetched.join()).toContain('.wasm');
  expect(fetched.join()).not.toContain('network');
  await gomoku.button('Hint').click();
  await expect.poll(() => fetched.join()).toContain('network');
});

test('a network that fails to load is reported, and trying again plays on', async ({
  page,
  context,
  errors,
}) => {
  errors.allow(/Failed to load|worker/i);
  await context.route('**/network*.bin', (route) => route.abort());
  const gomoku = new GomokuPage(page);
  await gomoku.start();
  await gomoku.button('Hint').click();
  await expect(gomoku.button('Try again')).toBeVisible();
  await context.unrouteAll();
  await gomoku.button('Try again').click();
  await expect(gomoku.message).toContainText('h8');
});

test('every thread rests while the page is hidden, and the same ones go on after', async ({
  page,
}) => {
  await analyse(page);
  await expectAWorkerForEachCore(page);
  const workers = page.workers();
  const searching = () => Promise.all(workers.map((worker) => searchesWithin(worker, 500)));
  await setVisibility(page, 'hidden');
  await expect.poll(searching).not.toContain(true);
  await setVisibility(page, 'visible');
  await expect.poll(searching).not.toContain(false);
  expect(page.workers()).toEqual(workers);
});

test.describe('on a host that sends no headers to isolate the page', () => {
  test.beforeEach(({ site }) => site.stopIsolating());
  test.use({ baseURL: async ({ site }, use) => use(site.url()) });

  test('one thread analyses, and its worker is ended when the page is hidden', async ({ page }) => {
    await analyse(page);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    expect(page.workers()).toHaveLength(1);
    await setVisibility(page, 'hidden');
    await expect.poll(() => page.workers().length).toBe(0);
    await Promise.all([page.waitForEvent('worker'), setVisibility(page, 'visible')]);
  });

  test.describe('once installed', () => {
    test.use({ serviceWorkers: 'allow' });

    test('the service worker supplies them, and more threads analyse offline', async ({
      page,
      site,
    }) => {
      await page.goto('./');
      await readyOffline(page);
      await site.stop();
      await analyse(page);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
      await expectAWorkerForEachCore(page);
    });
  });
});

test('the computer replies where a page is isolated and yet has no shared memory', async ({
  page,
}) => {
  await page.addInitScript('delete globalThis.SharedArrayBuffer');
  await page.goto('gomoku/play/');
  expect(await page.evaluate('[crossOriginIsolated, typeof SharedArrayBuffer]')).toEqual([
    true,
    'undefined',
  ]);
  await ANSWERED_MOVE.gomoku(page);
});
