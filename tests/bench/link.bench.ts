// Link's deal, shuffle and hint on its largest boards and on the journey, with Chromium slowed six times.
// Usage: npm run build && npx tsx tests/bench/link.bench.ts [boards of each kind]
import type { Page } from '@playwright/test';
import { JOURNEY } from '$lib/games/link/levels';
import { button, choose } from '../app';
import { bundle } from '../bundle';
import { readBoard, tileNamed, tilesOn } from '../e2e/link-player';
import { moves } from '$lib/games/link/rules/moves';
import { slowDown, withBrowser } from './support/browser';
import { median, percentile, round } from './support/figures';

const COUNT = Number(process.argv[2] ?? 300);
const LARGEST = { mode: 'custom', width: 18, height: 12, seconds: 0 };
const BOARDS = {
  '18×12, 32 kinds': [{ ...LARGEST, kinds: 32, gravity: 'none' }],
  '18×12, 32 kinds, gravity': [{ ...LARGEST, kinds: 32, gravity: 'down' }],
  '18×12, 2 kinds, gravity': [{ ...LARGEST, kinds: 2, gravity: 'inward' }],
  'Hard, stage 8': [{ mode: 'stages', level: 'hard', stage: 8 }],
  'Hard dailies with specials': [4, 5, 6, 7, 8, 9, 10].map((date) => ({
    mode: 'daily',
    level: 'hard',
    day: `2027-01-${String(date).padStart(2, '0')}`,
    special: true,
  })),
  // Twice each, once for a full board's shuffle and once for a later one.
  'The journey': JOURNEY.flatMap(({ id }) => Array(2).fill({ mode: 'journey', level: id })),
};
const SLOWDOWN = 6;
const HINTS = 10;

const script = await bundle('tests/bench/link-page.ts', 'link');

/** Asks the app for a hint that needs a search, and gives the main thread's tasks of over 50 ms meanwhile. */
async function longTasksOfHint(page: Page, slowdown: number) {
  await page.goto('link/');
  await choose(page, 'Custom', 'Down');
  const fields = { Width: 18, Height: 12, Kinds: 32, Seconds: 0 };
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label).fill(`${value}`);
  await button(page, 'Start').click();
  for (let made = 0; made < 3; made++) {
    const { board, namesOf } = await readBoard(page);
    for (const name of namesOf([...moves(board)][0])) await tileNamed(page, name).click();
    await tilesOn(page)
      .nth(215 - 2 * made)
      .waitFor({ state: 'detached' });
  }
  await page.waitForTimeout(1000);
  await slowDown(page, slowdown);
  // Waited for in the page, as a locator's polling would itself be a long task.
  const tasks = page.evaluate(async () => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    const said = () => document.querySelector('p[role=status]')?.textContent ?? '';
    while (!/Hint:|dead end|proved/.test(said())) await new Promise((go) => setTimeout(go, 100));
    await new Promise((go) => setTimeout(go, 300));
    return durations;
  });
  await page.keyboard.press('h');
  return tasks;
}

await withBrowser(async ({ newPage }) => {
  console.log('| Board | Deal, ms (median / p99) | Shuffle |');
  for (const [name, boards] of Object.entries(BOARDS)) {
    // A new page for each, so that the first, unoptimised calls are among the samples.
    const page = await newPage({ slowdown: SLOWDOWN });
    await page.addScriptTag({ content: script });
    const samples = [];
    for (let seed = 0; seed < Math.max(COUNT, boards.length); seed++) {
      const options = boards[seed % boards.length];
      samples.push(await page.evaluate((args) => link.measure(...args), [options, seed]));
    }
    await page.close();

    const times = ['deal', 'shuffle'].map((step) => {
      const all = samples.flatMap((sample) => sample[step] ?? []);
      return `${round(median(all))} / ${round(percentile(all, 99))}`;
    });
    console.log(`| ${name} | ${times.join(' | ')} |`);
  }

  for (const slowdown of [1, SLOWDOWN]) {
    const longest = [];
    for (let hint = 0; hint < HINTS; hint++) {
      const page = await newPage({ viewport: { width: 1280, height: 800 } });
      longest.push(Math.max(0, ...(await longTasksOfHint(page, slowdown))));
      await page.context().close();
    }
    console.log(
      `Slowed ${slowdown} times, each hint's longest task over 50 ms: ${longest.join(', ')}`,
    );
  }
});
