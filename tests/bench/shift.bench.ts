// The sum of layout shifts that no input caused, on each route and through a run of each game.
import type { Page } from '@playwright/test';
import { GAMES, giveUp, link, routes, startRun } from '../app';
import { PHONE, withBrowser } from './support/browser';
import { round } from './support/figures';

const SETTLE_MS = 2000;

function watchShifts() {
  const shifts: { value: number; moved: string[] }[] = [];
  Object.assign(window, { shifts });
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput, sources } of list.getEntries() as LayoutShift[]) {
      if (!hadRecentInput)
        shifts.push({ value, moved: sources.map(({ node }) => node?.nodeName ?? '?') });
    }
  }).observe({ type: 'layout-shift', buffered: true });
}

interface LayoutShift extends PerformanceEntry {
  value: number;
  hadRecentInput: boolean;
  sources: { node?: Node }[];
}

async function shiftsOf(page: Page) {
  await page.waitForTimeout(SETTLE_MS);
  const shifts = await page.evaluate<{ value: number; moved: string[] }[]>('shifts');
  return {
    shift: round(
      shifts.reduce((sum, { value }) => sum + value, 0),
      4,
    ),
    moved: [...new Set(shifts.flatMap(({ moved }) => moved))].join(' '),
  };
}

await withBrowser(async ({ newPage }) => {
  // Not `isMobile`: its viewport change counts as input, and would excuse every shift during a load.
  const page = await newPage({ ...PHONE, isMobile: false, slowdown: 4, serviceWorkers: 'allow' });
  await page.addInitScript(watchShifts);
  const rows: Record<string, object> = {};
  for (const game of GAMES) {
    await page.goto('./');
    await startRun(page, game);
    await page.waitForTimeout(SETTLE_MS);
    await giveUp(page);
    await page.waitForTimeout(SETTLE_MS);
    await link(page, 'History').click();
    rows[`A run of ${game.name}`] = await shiftsOf(page);
  }
  for (const route of routes()) {
    await page.goto(`./${route}`);
    rows[`/${route}`] = await shiftsOf(page);
  }
  console.table(rows);
});
