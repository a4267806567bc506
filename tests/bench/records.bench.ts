// The history, export and import with years of records. RECORDS=1000 tries it small.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { choose } from '../app';
import { launchOptions } from '../chromium';
import { Site } from '../site';
import { median, round } from './support/figures';
import { writeBackup } from './support/large-backup';

const SIZES = (process.env.RECORDS ?? '10000,100000').split(',').map(Number);
const VISITS = 9;

/** How long a job takes, and the longest that the page went without running a 4 ms timer. */
async function timed(page: Page, job: () => Promise<unknown>) {
  await page.evaluate(() => {
    let last = performance.now();
    window.longest = 0;
    window.beat = setInterval(() => {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  const start = performance.now();
  await job();
  const seconds = round((performance.now() - start) / 1000);
  const longest = await page.evaluate(() => (clearInterval(window.beat), window.longest));
  return `${seconds} s, longest block ${round(longest, 0)} ms`;
}

/** From a click on the set-up page's link to the end of the frame that shows the rows. */
function openHistory(page: Page) {
  return page.getByRole('link', { name: 'History' }).evaluate(async (link: HTMLElement) => {
    const start = performance.now();
    link.click();
    while (!document.querySelector('tbody tr')) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  });
}

async function measure(page: Page, site: Site, file: string) {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const save = (name: string) =>
    Promise.all([page.waitForEvent('download').then((it) => it.path()), press(name)]);

  await page.goto(site.url('settings/'));
  await page.getByRole('heading', { name: 'Your data' }).waitFor();
  const previewed = await timed(page, async () => {
    await page.locator('#data input[type=file]').setInputFiles(file);
    await page.getByRole('button', { name: 'Import', exact: true }).waitFor();
  });
  const imported = await timed(page, async () => {
    await press('Import');
    await page.getByRole('heading', { name: 'Import finished' }).waitFor();
  });
  const added = await page.locator('dialog dd').first().innerText();
  await press('Done');
  const exported = await timed(page, () => save('Export a backup'));
  const csv = await timed(page, () => save('Export records as CSV'));

  await page.goto(site.url('link/'));
  const visits: number[] = [];
  let figures = '';
  while (visits.length < VISITS) {
    await choose(page, 'Timed', 'Hard');
    await page.getByRole('listitem').first().waitFor();
    visits.push(await openHistory(page));
    figures ||= await timed(page, () => page.locator('[aria-busy=false]').waitFor());
    await page.goBack();
  }
  return {
    'records imported': added,
    'file size': `${round(statSync(file).size / 1e6)} MB`,
    'first rows, first visit': `${round(visits[0], 0)} ms`,
    [`first rows, median of ${VISITS}`]: `${round(median(visits), 0)} ms`,
    'figures and chart after them': figures,
    'check and preview': previewed,
    import: imported,
    export: exported,
    CSV: csv,
  };
}

const site = await new Site().start();
for (const size of SIZES) {
  // A profile on disk: a private one would hold its database in memory.
  const folder = mkdtempSync(join(tmpdir(), 'recess-bench-'));
  const options = { ...launchOptions(), locale: 'en-US', serviceWorkers: 'block' } as const;
  const browser = await chromium.launchPersistentContext(join(folder, 'profile'), options);
  try {
    browser.setDefaultTimeout(30 * 60_000);
    await browser.addInitScript('globalThis.__name = (value) => value');
    await writeBackup(join(folder, 'backup.json'), { records: size });
    console.table(await measure(await browser.newPage(), site, join(folder, 'backup.json')));
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
await site.stop();
