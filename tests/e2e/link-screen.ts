import type { Locator, Page } from '@playwright/test';

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

/** The value under a label in the status bar or in a result. */
export const figure = (scope: Page | Locator, label: string) =>
  scope
    .getByRole('term')
    .filter({ hasText: label })
    .first()
    .locator('xpath=following-sibling::dd[1]');

/** Picks set-up choices by the start of their names. */
export async function choose(page: Page, ...choices: string[]) {
  for (const choice of choices) {
    await page.getByRole('radio', { name: new RegExp(`^${choice}`) }).check();
  }
}

export async function startRun(page: Page, ...choices: string[]) {
  await page.goto('link/');
  await choose(page, ...choices);
  await button(page, 'Start').click();
}

/** From here on, time passes only when the test lets it. */
export async function stopClock(page: Page, date = '2026-03-14T12:00:00') {
  await page.clock.install({ time: new Date(date).getTime() - 3_600_000 });
  await page.clock.pauseAt(new Date(date));
}

/** Makes every new run's seed the same. Its id, the other numbers, stays random. */
export function fixSeed(page: Page, seed: number) {
  return page.addInitScript((seed) => {
    const original = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => Object.assign(original(array), { 0: seed });
  }, seed);
}
