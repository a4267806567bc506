import { expect, type Locator, type Page } from '@playwright/test';
import { figure, type Game } from './app';
import { clickPairs, findPair, tileNamed } from './e2e/link-player';

const KEYS = {
  blocks: ['ArrowLeft', 'x', 'ArrowLeft', 'Space', 'ArrowRight', 'z', 'ArrowRight', 'Space'],
  snake: ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'],
};
/** About as fast as people play. */
const GAP_MS = 120;

/**
 * Finds every target before the first tap: a search runs in the page, and would delay its paint.
 * The taps are Chromium's own gestures. Playwright's are stamped and then held back until the page
 * has drawn, which adds two frames that no finger would wait.
 */
export async function tapAll(page: Page, targets: Locator[]) {
  const session = await page.context().newCDPSession(page);
  for (const box of await Promise.all(targets.map((target) => target.boundingBox()))) {
    if (!box) throw new Error('The board is hidden.');
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await session.send('Input.synthesizeTapGesture', { x, y, gestureSourceType: 'touch' });
    await page.waitForTimeout(GAP_MS);
  }
  await session.detach();
}

/** Makes the `move`th move of a quick player, by touch or keys. The run must still be going. */
export async function makeMove(page: Page, { id }: Game, move: number) {
  if (id === 'link') {
    await tapAll(
      page,
      (await findPair(page)).map((name) => tileNamed(page, name)),
    );
  } else if (id === 'gomoku') {
    const point = page.locator('[role=gridcell]').nth((112 + move * 37) % 225);
    // The first tap previews and the second places.
    await tapAll(page, [point, point]);
    // A tap during the computer's turn would do nothing, and be quick for it.
    await page.getByText('Thinking…').waitFor({ state: 'hidden' });
  } else {
    await page.keyboard.press(KEYS[id][move % KEYS[id].length]);
    await page.waitForTimeout(GAP_MS);
  }
}

/** Makes a run's first move, and waits until the game's answer to it is on screen. */
export const ANSWERED_MOVE: Record<Game['id'], (page: Page) => Promise<void>> = {
  link: (page) => clickPairs(page, 1),
  async gomoku(page) {
    await page.getByRole('gridcell', { name: /^h8\b/ }).click();
    await page.getByRole('gridcell', { name: /White/ }).waitFor({ timeout: 60_000 });
  },
  async blocks(page) {
    // A key does nothing until the countdown is over.
    await expect(async () => {
      await page.keyboard.press('Space');
      await expect(figure(page, 'Score')).toHaveText(/[1-9]/, { timeout: 500 });
    }).toPass({ timeout: 60_000 });
  },
  async snake(page) {
    const waiting = page.getByText(/ to start$/);
    await waiting.waitFor();
    await page.keyboard.press('ArrowUp');
    await waiting.waitFor({ state: 'hidden' });
  },
};
