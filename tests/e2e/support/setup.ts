import type { Page } from '@playwright/test';
import { button, choose, dialog } from '../../app';

/** Picks choices on a set-up page by the start of their names, looking under Options if need be. */
export async function setUp(page: Page, ...choices: string[]) {
  await button(page, 'Options').waitFor();
  for (const choice of choices) {
    const inView = await page.getByRole('radio', { name: new RegExp(`^${choice}`) }).count();
    if (!inView) await button(page, 'Options').click();
    await choose(page, choice);
    if (!inView) await button(dialog(page, 'Options'), 'Close').click();
  }
}
