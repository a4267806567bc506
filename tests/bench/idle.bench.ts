// What the page does while a turn-based game waits for its player, and while any game is paused.
import type { Browser, Page } from '@playwright/test';
import { button, GAMES, startRun } from '../app';
import { ANSWERED_MOVE } from '../moves';
import { PHONE, withBrowser } from './support/browser';

const SECONDS = 10;
/** Lets the opening animations and the last notes of the music end. */
const SETTLE_MS = 4000;

/** From Chromium's own trace, so that it sees CSS animations too. */
async function watch(browser: Browser, page: Page) {
  await page.waitForTimeout(SETTLE_MS);
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'];
  await browser.startTracing(page, { categories });
  await page.waitForTimeout(SECONDS * 1000);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const count = (name: string) =>
    traceEvents.filter((event: { name: string }) => event.name === name).length;
  return {
    'frames drawn': count('DrawFrame'),
    'frame callbacks': count('FireAnimationFrame'),
    timers: count('TimerFire'),
  };
}

await withBrowser(async ({ browser, newPage }) => {
  const rows: Record<string, object> = {};
  for (const game of GAMES) {
    const page = await newPage(PHONE);
    await page.goto('./');
    await startRun(page, game);
    // The clock of a journey's level starts with its first pair.
    if (game.id === 'link') await ANSWERED_MOVE.link(page);
    // Blocks in play is the control: it shows that the trace does see frames.
    if (game.id !== 'snake') {
      rows[`${game.name}, ${game.pace === 'turns' ? 'waiting' : 'playing'}`] = await watch(
        browser,
        page,
      );
    }
    await button(page, 'Pause').click();
    rows[`${game.name}, paused`] = await watch(browser, page);
    await page.context().close();
  }
  console.log(
    `Counts over ${SECONDS} s. A clock on screen accounts for one timer and one frame a second.`,
  );
  console.table(rows);
});
