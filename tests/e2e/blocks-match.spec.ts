import type { Page } from '@playwright/test';
import { button, dialog, figure, resultAction } from '../app';
import { field, fixSeed, startRun, startStill, tapKeys } from './blocks-player';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

/** Drops pieces until the match is over. Between rounds the keys do nothing. */
async function loseMatch(page: Page, drop: string) {
  // The button is there for a second only, until the result opens by itself.
  const over = button(page, 'Result').or(button(page, 'Play again')).first();
  await expect(async () => {
    await tapKeys(page, Array(20).fill(drop));
    await expect(over).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 90_000 });
}

const height = (rows: string) => new RegExp(`height: ${rows} of`);

test('a bot attacks, wins two rounds, and its match replays with no worker', async ({ page }) => {
  await fixSeed(page, 1);
  await startRun(page, 'Versus', 'Nova');
  await expect(page.getByRole('meter').first()).not.toHaveAttribute('aria-valuenow', '0', {
    timeout: 90_000,
  });
  await expect(page.getByText(/^[1-9][\d.]+ APM$/)).toBeVisible();
  await loseMatch(page, 'Space');
  const result = dialog(page, 'Nova wins 2–0');
  await expect(figure(result, 'Attack')).toHaveText(/^0–[1-9]/);
  await expectAccessible(page);

  await page.route('**/think.worker*', (route) => route.abort());
  await (await resultAction(page, 'Watch')).click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('img', { name: '2 rounds won' })).toBeVisible();
});

test('on a phone the bot’s field is small, and in view with the player’s', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startRun(page, 'Versus');
  const boards = page.locator('canvas[role=img]');
  await expect(boards).toHaveCount(2);
  for (const board of await boards.all()) await expect(board).toBeInViewport({ ratio: 1 });
  const widths = await boards.evaluateAll((all) => all.map(({ clientWidth }) => clientWidth));
  expect(widths[0]).toBeGreaterThanOrEqual(240);
  expect(widths[1]).toBeGreaterThanOrEqual(50);
  expect(widths[1]).toBeLessThan(100);
  await expectAccessible(page);
});

test('two people at one keyboard each move their own field', async ({ page }) => {
  await startStill(page, '2 players');
  const [left, right] = await field(page).all();
  await page.keyboard.press('w');
  await expect(left).toHaveAccessibleName(height('[12]'));
  await expect(right).toHaveAccessibleName(height('0'));
  await page.clock.resume();
  await expectAccessible(page);
  await loseMatch(page, 'ArrowUp');
  await expect(dialog(page, 'Player 1 wins 2–0')).toBeVisible();
});

test('two gamepads take a side each', async ({ page }) => {
  await page.addInitScript(`
    window.pads = [0, 1].map(() => ({ mapping: 'standard', axes: [], buttons: [] }));
    navigator.getGamepads = () => pads;`);
  await startStill(page, '2 players');
  const [left, right] = await field(page).all();
  await page.evaluate('pads[1].buttons[12] = { pressed: true }');
  await page.clock.runFor(50);
  await expect(right).toHaveAccessibleName(height('[12]'));
  await expect(left).toHaveAccessibleName(height('0'));
  await page.evaluate('pads[0].buttons[12] = { pressed: true }');
  await page.clock.runFor(50);
  await expect(left).toHaveAccessibleName(height('[12]'));
});
