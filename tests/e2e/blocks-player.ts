import type { Page } from '@playwright/test';
import { bestPlacement } from '../../src/lib/games/blocks/rules/bot';
import { createFalling } from '../../src/lib/games/blocks/rules/falling';
import { clearLines, emptyField, place } from '../../src/lib/games/blocks/rules/field';
import type { Shape } from '../../src/lib/games/blocks/rules/piece';

export const field = (page: Page) => page.getByRole('img', { name: /^Falling piece/ });

export const figure = (page: Page, name: string) =>
  page.locator('dl', { has: page.getByText(name, { exact: true }) }).locator('dd').first();

/** The falling piece and then the next ones, as a screen reader would give them. */
export async function shapes(page: Page) {
  const labels = await page
    .getByRole('img', { name: /^(Falling piece|Next)/ })
    .evaluateAll((images) => images.map((image) => image.ariaLabel).join(' '));
  return labels.match(/\b[IJLOSTZ]\b/g) as Shape[];
}

export async function startRun(page: Page, ...choices: string[]) {
  await page.goto('blocks/');
  for (const name of choices) await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('status').getByText('Playing').waitFor();
}

/** Keeps its own picture of the field, and works out the keys that steer each piece home. */
export class Planner {
  lines = 0;
  readonly #field = emptyField();

  /** The turn and the moves for a piece that has just entered. A hard drop must follow. */
  keysFor(shape: Shape) {
    const target = bestPlacement(this.#field, shape);
    const across = target.x - createFalling(this.#field, { shape, rotation: 0 }).piece.x;
    place(this.#field, target);
    this.lines += clearLines(this.#field).length;
    return [
      ...[[], ['KeyX'], ['KeyA'], ['KeyZ']][target.rotation],
      ...Array<string>(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
    ];
  }
}

/** Presses and releases keys within one frame, however slow the machine. */
export function tapKeys(page: Page, codes: string[]) {
  return page.evaluate((codes) => {
    for (const code of codes) {
      for (const type of ['keydown', 'keyup']) {
        document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      }
    }
  }, codes);
}
