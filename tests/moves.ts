import type { Page } from '@playwright/test';
import type { Game } from './app';
import { findPair, tileNamed } from './e2e/link-player';

const KEYS = {
  blocks: ['ArrowLeft', 'x', 'ArrowLeft', 'Space', 'ArrowRight', 'z', 'ArrowRight', 'Space'],
  snake: ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'],
};

/** Makes the `move`th move of a quick player, by touch or keys. The run must still be going. */
export async function makeMove(page: Page, { id }: Game, move: number) {
  if (id === 'link') {
    for (const name of await findPair(page)) await tileNamed(page, name).tap();
  } else if (id === 'gomoku') {
    const points = page.getByRole('gridcell', { name: /^[a-z]\d+$/ });
    // Scattered, and twice: the first tap previews and the second places.
    const box = await points.nth((move * 37) % 100).boundingBox();
    if (!box) throw new Error('The board is hidden.');
    for (let tap = 0; tap < 2; tap++)
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  } else {
    await page.keyboard.press(KEYS[id][move % KEYS[id].length]);
  }
}
