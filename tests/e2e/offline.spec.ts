import type { Page } from '@playwright/test';
import { button, GAMES, giveUp, link, routes, startRun } from '../app';
import { emptyCaches, readyOffline } from './support/offline';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

for (const base of ['/', '/games/recess/']) {
  test.describe(`served at ${base}`, () => {
    test.beforeEach(({ site }) => site.moveTo(base));

    test('after one visit to any page, every route opens with the server stopped', async ({
      site,
      profile,
    }) => {
      await readyOffline(await profile.open(site.url('help/')));
      await site.stop();
      await profile.quit();

      const page = await profile.open(site.url());
      expect(routes()).toEqual(expect.arrayContaining(['', 'history/', 'replay/', 'snake/play/']));
      for (const route of routes()) {
        await page.goto(site.url(route));
        await expect(page.getByRole('heading', { level: 1, name: /\S/ }), route).toBeAttached();
        await expect(page.getByText(/No such page|did not load/), route).toBeHidden();
      }
    });

    test('an address with a query, a fragment or no last slash opens offline', async ({
      site,
      page,
    }) => {
      await page.goto(site.url());
      await readyOffline(page);
      await site.stop();

      for (const path of ['help', 'help/', 'help/index.html']) {
        await page.goto(site.url(`${path}?game=snake#top`));
        await expect(page.getByRole('radio', { name: 'Snake' })).toBeChecked();
        await expect(page).toHaveURL(site.url('help/?game=snake#top'));
      }
    });

    test('an unknown address leads back to the games, online and offline', async ({
      site,
      page,
      errors,
    }) => {
      errors.allow(/status of 404|manifest\.webmanifest/);
      for (const state of ['first visit', 'installed', 'offline']) {
        if (state === 'offline') await site.stop();
        const response = await page.goto(site.url('link/no/such-page'));
        expect(response?.status(), state).toBe(404);
        await expect(page.getByRole('heading')).toHaveText('Page not found 找不到这个页面');
        await expect(page.getByRole('link'), state).toHaveAttribute('href', site.url());
        await page.getByRole('link').click();
        await expect(link(page, 'Snake')).toBeVisible();
        await readyOffline(page);
      }
    });
  });
}

test('every game plays to a result offline, and no request ever leaves the origin', async ({
  site,
  context,
  page,
}) => {
  const origins = new Set<string>();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(site.url());
  await readyOffline(page);
  await site.stop();

  for (const game of GAMES) {
    await startRun(page, game);
    await giveUp(page);
    await link(page, 'History').click();
    await link(page, 'Back').click();
    await page.goto(site.url());
  }
  await link(page, 'Settings').click();
  await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
  expect([...origins]).toEqual([new URL(site.url()).origin]);
});

/** Waits for the app's own word, which comes after a whole download. */
const saysReady = (page: Page) =>
  expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible({ timeout: 60_000 });

const LOSSES: Record<string, (page: Page) => Promise<void>> = {
  'every cache': emptyCaches,
  'one page': (page) =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      await (await caches.open(name)).delete('/snake/');
    }),
};

for (const [lost, lose] of Object.entries(LOSSES)) {
  test(`a copy that has lost ${lost} heals at the next visit`, async ({ site, page }) => {
    await page.goto(site.url());
    await readyOffline(page);
    await lose(page);

    await page.goto(site.url('settings/'));
    await saysReady(page);
    await site.stop();
    await page.goto(site.url('snake/'));
    await expect(page.getByRole('heading', { name: 'Snake' })).toBeVisible();
  });
}

test('a copy emptied under an open page is not called ready, and heals with the network', async ({
  site,
  page,
  errors,
}) => {
  errors.allow(/fetching the script|net::ERR/);
  await page.goto(site.url('settings/'));
  await saysReady(page);
  await link(page, 'Back').click();
  await expect(link(page, 'Snake')).toBeVisible();
  await site.stop();
  await emptyCaches(page);

  await link(page, 'Settings').click();
  await expect(page.getByText('Not ready offline: the download failed')).toBeVisible();
  await site.start();
  await button(page, 'Try again').click();
  await saysReady(page);
});

test('the home page says that it is not ready offline, until a first visit has made its copy', async ({
  site,
  page,
  errors,
}) => {
  errors.allow(/fetching the script|net::ERR|manifest/i);
  // The copy is begun by a timer, so a stopped clock lets the network go first.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(site.url());
  await expect(page.getByText('Saving for offline play…')).toBeVisible();
  await site.stop();
  await page.clock.resume();
  await expect(page.getByText('Not ready offline', { exact: true })).toBeVisible();

  await site.start();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await saysReady(page);
  await site.stop();
  await startRun(page, GAMES[0]);
});

test('the content security policy stops a request to another origin', async ({
  site,
  page,
  errors,
}) => {
  errors.allow(/Content Security Policy/);
  await page.goto('./');
  // The test's own server has another port, so it is another origin.
  const attempt = page.evaluate((url) => fetch(url, { mode: 'no-cors' }), site.url());
  await expect(attempt).rejects.toThrow('Failed to fetch');
  expect(site.requests).toEqual([]);
});
