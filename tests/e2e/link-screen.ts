import type { Page } from '@playwright/test';
import { button } from '../app';
import { setUp } from './support/setup';

/** Timed, unless another mode is among the choices. */
export async function startRun(page: Page, ...choices: string[]) {
  await page.goto('link/');
  await startFromSetUp(page, ...choices);
}

export async function startFromSetUp(page: Page, ...choices: string[]) {
  await setUp(page, 'Timed', ...choices);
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
