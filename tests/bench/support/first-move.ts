// A first move, made the moment that the board shows. Playwright's locators would load and run a
// large script in the slowed page, so these use plain selectors and raw input.
import type { Page } from '@playwright/test';
import { moves } from '../../../src/lib/games/link/rules/moves';
import type { Game } from '../../app';
import { boardNamed } from '../../e2e/link-player';

/** Link's tiles wait for their pictures, so they come after the rest of its screen. */
export const TILE = '[aria-label=Board] button';
const KEY_GAP_MS = 50;

/** The page's clock after the first frame in which the expression `condition` holds. */
function paintedWhen(page: Page, condition: string) {
  return page.evaluate<number>(`new Promise(function look(resolve) {
    requestAnimationFrame(() =>
      ${condition} ? setTimeout(() => resolve(performance.now())) : look(resolve));
  })`);
}

async function click(page: Page, selector: string) {
  const { x, y } = await page.evaluate((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    if (!box) throw new Error(`Nothing is ${wanted}.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
  await page.mouse.click(x, y);
}

/** A key does nothing during a countdown, so it is pressed until it is answered. */
async function pressUntil(page: Page, key: string, condition: string) {
  let isAnswered = false;
  const answered = paintedWhen(page, condition).finally(() => (isAnswered = true));
  while (!isAnswered) {
    await page.keyboard.press(key);
    await page.waitForTimeout(KEY_GAP_MS);
  }
  return answered;
}

/** Each resolves to the milliseconds from navigation until the game's answer is painted. */
export const FIRST_MOVE: Record<Game['id'], (page: Page) => Promise<number>> = {
  async link(page) {
    const labels = await page.evaluate(
      (tile) => [...document.querySelectorAll(tile)].map(({ ariaLabel }) => ariaLabel ?? ''),
      TILE,
    );
    const { board, namesOf } = boardNamed(labels);
    const [pair] = moves(board);
    for (const name of namesOf(pair)) await click(page, `[aria-label="${name}"]`);
    return paintedWhen(page, `document.querySelectorAll('${TILE}').length < ${labels.length}`);
  },
  async gomoku(page) {
    await click(page, '[role=gridcell][aria-label^=h8]');
    return paintedWhen(page, `document.querySelector('[role=gridcell][aria-label*=White]')`);
  },
  blocks: (page) => pressUntil(page, 'Space', `/Score\\s*[1-9]/.test(document.body.textContent)`),
  snake: (page) => pressUntil(page, 'ArrowUp', `!/ to start/.test(document.body.textContent)`),
};
