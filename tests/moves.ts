import type { Locator, Page } from '@playwright/test';
import type { Game } from './app';
import { findPair, tileNamed } from './e2e/link-player';

const KEYS = {
  blocks: ['ArrowLeft', 'x', 'ArrowLeft', 'Space', 'ArrowRight', 'z', 'ArrowRight', 'Space'],
  snake: ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'],
};
/** About as fast as people play. */
const GAP_MS = 120;

/** Finds every target before the first tap: a search runs in the page, and would delay its paint. */
async function tapAll(page: Page, targets: Locator[]) {
  for (const box of await Promise.all(targets.map((target) => target.boundingBox()))) {
    if (!box) throw new Error('The board is hidden.');
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(GAP_MS);
  }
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
  } else {
    await page.keyboard.press(KEYS[id][move % KEYS[id].length]);
    await page.waitForTimeout(GAP_MS);
  }
}
