import type { Page } from '@playwright/test';
import { bestPlacement } from '../../src/lib/games/blocks/testing/stacker';
import { createFalling } from '../../src/lib/games/blocks/rules/falling';
import { clearLines, emptyField, place } from '../../src/lib/games/blocks/rules/field';
import type { Shape } from '../../src/lib/games/blocks/rules/piece';
import { button } from '../app';
import { setUp } from './support/setup';

export const field = (page: Page) => page.getByRole('img', { name: /^Falling piece/ });

/** The falling piece and then the next ones, as a screen reader would give them. */
export async function shapes(page: Page) {
  const labels = await page
    .getByRole('img', { name: /^(Falling piece|Next)/ })
    .evaluateAll((images) => images.map((image) => image.ariaLabel).join(' '));
  return labels.match(/\b[IJLOSTZ]\b/g) as Shape[];
}

/** Where the canvas shows a solid tile, as `[column, row]`. The ghost and the grid are see-through. */
export function tiles(page: Page) {
  return field(page).evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const pixels = canvas.getContext('2d')?.getImageData(0, 0, width, height).data ?? [];
    const middle = (index: number) => Math.floor(((index + 0.5) * width) / 10);
    return Array.from({ length: 210 }, (_, cell) => [cell % 10, Math.floor(cell / 10)]).filter(
      ([x, y]) => pixels[4 * (middle(y) * width + middle(x)) + 3] === 255,
    );
  });
}

/** The columns that hold a tile, from the left. */
export async function columns(page: Page) {
  return [...new Set((await tiles(page)).map(([column]) => column))].sort();
}

/** A seed is one random word. The others must stay random, as saves tell each other apart by them. */
export function fixSeed(page: Page, seed: number) {
  return page.addInitScript(`
    const original = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (words) => (words.length === 1 ? words.fill(${seed}) : original(words));`);
}

const playing = (page: Page) => page.getByRole('status').getByText('Playing').first();

/** From the set-up page, as it stands, to the end of the countdown. */
export async function begin(page: Page) {
  await button(page, /^(Start|New game)$/).click();
  await playing(page).waitFor();
}

export async function startRun(page: Page, ...choices: string[]) {
  await page.goto('blocks/');
  await setUp(page, ...choices);
  await begin(page);
}

/** Runs a stopped clock through the countdown. */
export async function runUntilPlaying(page: Page) {
  await page.getByRole('timer').first().waitFor();
  await page.clock.runFor(1520);
  await playing(page).waitFor();
}

/** Starts a run whose clock moves only when the test moves it. */
export async function startStill(page: Page, ...choices: string[]) {
  await page.clock.install({ time: '2026-06-01T12:00:00' });
  await page.goto('blocks/');
  await setUp(page, ...choices);
  await page.clock.pauseAt('2026-06-01T13:00:00');
  await button(page, 'Start').click();
  await runUntilPlaying(page);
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

/** Holds a key down for long enough to restart, as a layout that types `key` at that place would. */
export async function holdKey(page: Page, code: string, key: string) {
  await page.locator('body').dispatchEvent('keydown', { code, key });
  await page.clock.runFor(600);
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
