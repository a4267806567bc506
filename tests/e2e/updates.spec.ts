import type { Page } from '@playwright/test';
import { copyFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { button, GAMES, giveUp, link, startRun } from '../app';
import { ANSWERED_MOVE } from '../moves';
import { BUILD } from '../site';
import { emptyCaches, readyOffline } from './support/offline';
import { nextRelease } from './support/release';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

const [LINK, GOMOKU] = GAMES;
const offer = (page: Page) => page.getByText('A new version is ready.');
const release = (page: Page) => page.locator('meta[name=release]');
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

/** Has the app look for an update, as it does on coming online, and tells how the install ended. */
function lookForUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker?.addEventListener('statechange', () => resolve(worker.state));
      };
      dispatchEvent(new Event('online'));
    });
  });
}

test('an update accepted in one tab leaves a run in another untouched', async ({
  site,
  context,
  page,
}) => {
  await page.goto(site.url());
  await readyOffline(page);
  const other = await context.newPage();
  await other.goto(site.url());
  await startRun(page, LINK);
  const first = await release(page).getAttribute('content');

  const next = nextRelease();
  site.deploy(next.folder);
  expect(await lookForUpdate(page)).toBe('installed');
  await expect(offer(other)).toBeVisible();
  await expect(offer(page)).toBeHidden();
  await site.stop();
  await button(other, 'Update').click();
  await expect(release(other)).toHaveAttribute('content', next.version);
  await link(other, 'Help').click();
  await expect(other.getByRole('heading', { name: 'Help' })).toBeVisible();

  // The older tab plays on, and loads chunks that only the older cache still has.
  await giveUp(page);
  await expect(offer(page)).toBeHidden();
  await link(page, 'Main menu').click();
  await expect(offer(page)).toBeVisible();
  await link(page, GOMOKU.name).click();
  await expect(offer(page)).toBeHidden();
  await page.goBack();
  await startRun(page, GOMOKU);
  await expect(release(page)).toHaveAttribute('content', `${first}`);
  expect(await cacheNames(page)).toHaveLength(2);

  await other.close();
  await button(page, 'Pause').click();
  await link(page, 'Main menu').click();
  await button(page, 'Update').click();
  await expect(release(page)).toHaveAttribute('content', next.version);
  await expect(link(page, 'Continue Gomoku')).toBeVisible();
  await expect.poll(() => cacheNames(page)).toEqual([`recess:/:${next.version}`]);
});

test('an update from release 1.0 reloads its other tabs, and their runs go on', async ({
  site,
  context,
  page,
}) => {
  await page.goto(site.url());
  await readyOffline(page);
  await startRun(page, LINK);
  await ANSWERED_MOVE.link(page);
  const tiles = await page.locator(LINK.board).count();
  const [help, other] = [await context.newPage(), await context.newPage()];
  await help.goto(site.url('help/?game=snake#top'));
  await other.goto(site.url());

  const next = nextRelease();
  site.deploy(next.folder);
  expect(await lookForUpdate(other)).toBe('installed');
  await site.stop();
  // Release 1.0 is known by a cache that holds no list.
  await other.evaluate(() => caches.open('recess:/:first').then(() => {}));
  await button(other, 'Update').click();

  for (const tab of [page, help, other]) {
    await expect(release(tab)).toHaveAttribute('content', next.version);
  }
  await expect(help).toHaveURL(site.url('help/?game=snake#top'));
  expect(await cacheNames(other)).not.toContain('recess:/:first');
  await page.goto(site.url('link/play/'));
  await button(page, 'Resume').click();
  await expect(page.locator(LINK.board)).toHaveCount(tiles);
});

const FAULTS: Record<string, (next: ReturnType<typeof nextRelease>) => void> = {
  'a missing file': ({ folder, files }) =>
    rmSync(join(folder, `${Object.keys(files).find((file) => file.endsWith('.css'))}`)),
  'half of a script': ({ folder, files }) => {
    const path = join(folder, `${Object.keys(files).find((file) => file.includes('entry/'))}`);
    truncateSync(path, Math.floor(statSync(path).size / 2));
  },
  'the list of the release before': ({ folder }) =>
    copyFileSync(join(BUILD, 'offline.json'), join(folder, 'offline.json')),
  'a page left over from the release before': ({ folder }) =>
    copyFileSync(join(BUILD, 'index.html'), join(folder, 'index.html')),
};

for (const [fault, spoil] of Object.entries(FAULTS)) {
  test(`a deploy with ${fault} is refused, and a mended one is offered`, async ({
    site,
    context,
    page,
  }) => {
    await page.goto(site.url());
    await readyOffline(page);
    const caches = await cacheNames(page);

    const broken = nextRelease('broken');
    spoil(broken);
    site.deploy(broken.folder);
    expect(await lookForUpdate(page)).toBe('redundant');
    await expect(offer(page)).toBeHidden();
    expect(await cacheNames(page)).toEqual(caches);

    await site.stop();
    const offline = await context.newPage();
    await offline.goto(site.url());
    await startRun(offline, LINK);
    await offline.close();

    // The same release, with its upload finished: the HTTP cache still holds the bad files.
    site.deploy(nextRelease('broken').folder);
    await site.start();
    expect(await lookForUpdate(page)).toBe('installed');
    await button(page, 'Later').click();
    await expect(offer(page)).toBeHidden();
    await link(page, 'Settings').click();
    await expect(button(page, 'Update now')).toBeVisible();
  });
}

test('a page that already runs the next release takes its worker without asking', async ({
  site,
  page,
}) => {
  await page.goto(site.url());
  await readyOffline(page);
  await emptyCaches(page);
  const next = nextRelease();
  site.deploy(next.folder);

  await page.goto(site.url('settings/'));
  await expect(release(page)).toHaveAttribute('content', next.version);
  await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible({
    timeout: 60_000,
  });
  await expect(offer(page)).toBeHidden();
  await site.stop();
  await page.goto(site.url());
  await startRun(page, LINK);
});

test('a first visit that cannot be cached whole says so, and can try again', async ({
  site,
  page,
}) => {
  const broken = nextRelease('broken');
  rmSync(join(broken.folder, '404.html'));
  site.deploy(broken.folder);
  await page.goto(site.url('settings/'));
  await expect(page.getByText('Not ready offline')).toBeVisible();

  site.deploy(nextRelease('broken').folder);
  await button(page, 'Try again').click();
  await expect(page.getByText('Ready to play offline', { exact: true })).toBeVisible();
});
