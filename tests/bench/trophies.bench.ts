// The trophy board with every table played, and the history of a rare name. RECORDS=1000 tries it small.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { starredTables } from '$lib/core/stars';
import { GAMES, link } from '../app';
import { launchOptions } from '../chromium';
import { madeUp, storeRecords } from '../made-up-records';
import { Site } from '../site';
import { median, round } from './support/figures';

const COUNT = Number(process.env.RECORDS ?? 100_000);
const BATCH = 1000;
const HOUR_MS = 3_600_000;
const VISITS = 9;
const RARE_NAME = 'Guest';

const tables: string[] = [];
for (const { id } of GAMES) {
  const { scale } = await import(`../../src/lib/games/${id}/rules/scale.ts`);
  tables.push(...starredTables(scale).map(({ mode, level }) => `${id}/${mode}/${level}`));
}

async function fill(page: Page) {
  for (let from = 0; from < COUNT; from += BATCH) {
    const records = Array.from({ length: BATCH }, (_, at) => {
      const [score, date] = [1 + (((from + at) * 7919) % 5003), Date.now() - (from + at) * HOUR_MS];
      const names = (from + at) % 10_000 === 0 ? { names: [RARE_NAME] } : {};
      return madeUp(tables[(from + at) % tables.length], { score, date, ...names });
    });
    await storeRecords(page, records);
  }
}

/** From a click on a link of the home page to the end of the frame that shows `selector`. */
async function open(page: Page, name: string, selector: string) {
  await link(page, name).waitFor();
  // A player takes a moment to find the link.
  await page.waitForTimeout(1000);
  return link(page, name).evaluate(async (link: HTMLElement, selector) => {
    const start = performance.now();
    link.click();
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, selector);
}

/** Trends and all. */
const openBoard = (page: Page) => open(page, 'History', 'td a [role=img] + svg');

const site = await new Site().start();
// A profile on disk: a private one would hold its database in memory.
const folder = mkdtempSync(join(tmpdir(), 'recess-bench-'));
const browser = await chromium.launchPersistentContext(folder, {
  ...launchOptions(),
  locale: 'en-US',
  viewport: { width: 360, height: 640 },
});
try {
  await browser.addInitScript('globalThis.__name = (value) => value');
  const page = await browser.newPage();
  await page.goto(site.url());
  await link(page, 'History').waitFor();
  await fill(page);

  const first: number[] = [];
  const again: number[] = [];
  const control: number[] = [];
  const rare: number[] = [];
  while (first.length < VISITS) {
    await page.goto(site.url());
    first.push(await openBoard(page));
    await page.goBack();
    again.push(await openBoard(page));
    await page.goto(site.url());
    control.push(await open(page, 'Open', 'h1[tabindex]'));
    await page.goto(site.url());
    await link(page, 'History').evaluate(
      (link: HTMLAnchorElement, name) => (link.search = `name=${name}`),
      RARE_NAME,
    );
    rare.push(await open(page, 'History', 'tbody tr'));
  }
  const figures = (times: number[]) => ({
    'median, ms': round(median(times), 0),
    'worst, ms': round(Math.max(...times), 0),
  });
  console.log(`${COUNT} records in ${tables.length} tables, ${VISITS} launches`);
  console.table({
    'first visit after launch': figures(first),
    'next visit': figures(again),
    'a rare name’s records': figures(rare),
    'control: the Open page': figures(control),
  });
} finally {
  await browser.close();
  await site.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
