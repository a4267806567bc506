// Milliseconds from navigation to a painted screen, on a first visit and when installed, and to
// a first visit's first answered move.
import type { Page } from '@playwright/test';
import { GAMES } from '../app';
import { readyOffline } from '../e2e/support/offline';
import { Site } from '../site';
import { PHONE, slowDown, withBrowser } from './support/browser';
import { buildEmptyApp } from './support/empty-app';
import { median, round } from './support/figures';
import { FIRST_MOVE, TILE } from './support/first-move';

const SLOWDOWN = 4;
const SAMPLES = Number(process.env.SAMPLES ?? 7);
/** A new window loads Chromium's own interface, which would compete for the cores. */
const SETTLE_MS = 1000;
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

const FIRST_PAINT = `new Promise((resolve) => new PerformanceObserver((list) => {
  for (const { startTime } of list.getEntriesByName('first-contentful-paint')) resolve(startTime);
}).observe({ type: 'paint', buffered: true }))`;
/** Not that of the home page's frame, which has no words. */
const HEADING = 'h1:not([aria-busy=true] *)';
const BOARD = 'button[aria-label=Pause]';

/** Opens `url` and times it, in the page, until the frame after the first that holds `selector`. */
async function timeTo(page: Page, url: string, selector: string) {
  await page.waitForTimeout(SETTLE_MS);
  await slowDown(page, SLOWDOWN);
  await page.addInitScript((wanted) => {
    const painted = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        // A board is drawn once its room has been measured, which takes the first frame.
        requestAnimationFrame(() =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
        );
      });
      observer.observe(document, {
        childList: true,
        subtree: true,
        attributeFilter: ['aria-busy'],
      });
    });
    Object.assign(window, { painted });
  }, selector);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate<number>('painted');
}

const empty = await new Site(buildEmptyApp()).start();

await withBrowser(async ({ newPage, site }) => {
  const screens = [
    { name: 'Empty SvelteKit app', url: empty.url(), selector: HEADING },
    { name: 'Home page', url: site.url(), selector: HEADING },
    ...GAMES.map(({ id, name }) => ({
      name: `${name} board`,
      url: site.url(`${id}/play/`),
      selector: id === 'link' ? TILE : BOARD,
      move: FIRST_MOVE[id],
    })),
  ].map((screen) => ({
    move: undefined,
    ...screen,
    frame: [] as number[],
    first: [] as number[],
    answered: [] as number[],
    installed: [] as number[],
    installedFrame: [] as number[],
  }));

  // Screens take turns, so that a busy moment of the machine falls on all alike.
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const {
      url,
      selector,
      move,
      frame,
      first,
      answered,
      installed,
      installedFrame,
    } of screens) {
      const page = await newPage({ ...PHONE, serviceWorkers: 'allow' });
      const session = await page.context().newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_4G);
      first.push(await timeTo(page, url, selector));
      if (move) answered.push(await move(page));
      frame.push(await page.evaluate(FIRST_PAINT));
      await page.context().close();

      // Installed from the home page, or the board would open on the first visit's paused run.
      const home = await newPage({ ...PHONE, serviceWorkers: 'allow' });
      await home.goto(new URL('/', url).href);
      await readyOffline(home);
      await home.close();
      const tab = await home.context().newPage();
      installed.push(await timeTo(tab, url, selector));
      installedFrame.push(await tab.evaluate(FIRST_PAINT));
      await home.context().close();
    }
  }

  const floor = median(screens[0].installed);
  console.log(
    `Medians of ${SAMPLES}, CPU slowed ${SLOWDOWN} times; first visit at 1.6 Mbit/s and 150 ms.`,
  );
  console.table(
    screens.map(({ name, frame, first, answered, installed, installedFrame }) => ({
      screen: name,
      'first paint ms': round(median(frame), 0),
      'first visit ms': round(median(first), 0),
      ...(answered.length > 0 && { 'answered move ms': round(median(answered), 0) }),
      'installed first paint ms': round(median(installedFrame), 0),
      'installed ms': round(median(installed), 0),
      'installed / empty': round(median(installed) / floor, 2),
    })),
  );
}).finally(() => empty.stop());
