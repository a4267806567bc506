import type { Page } from '@playwright/test';
import { listFiles } from '../tools/build/seal';
import { BUILD } from './site';

export const GAMES = [
  { id: 'link', name: 'Link', pace: 'turns', board: 'role=group[name="Board"] >> role=button' },
  { id: 'gomoku', name: 'Gomoku', pace: 'turns', board: 'role=grid' },
  { id: 'blocks', name: 'Blocks', pace: 'realtime', board: 'role=img[name=/^Falling piece/]' },
  { id: 'snake', name: 'Snake', pace: 'realtime', board: 'role=img[name="Snake board"]' },
] as const;
export type Game = (typeof GAMES)[number];

/** Every page of the build, such as `link/play/`; the home page is the empty path. */
export function routes() {
  const pages = listFiles(BUILD).filter((file) => file.endsWith('index.html'));
  return pages.map((file) => file.replace(/index\.html$/, ''));
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });

/** From the home page to a game's board in two taps, with its default choices. */
export async function startRun(page: Page, game: Game) {
  await link(page, game.name).click();
  await button(page, 'Start').click();
  await page.locator(game.board).first().waitFor();
}

/** Ends the run, unless it has ended by itself, and opens its result without the usual wait. */
export async function giveUp(page: Page) {
  const playAgain = button(page, 'Play again');
  await page.keyboard.press('p');
  await button(page, 'Give up').or(playAgain).waitFor();
  if (await playAgain.isVisible()) return;
  await button(page, 'Give up').click();
  const question = page.getByRole('dialog', { name: 'Give up this run?' });
  await question.getByRole('button', { name: 'Give up' }).click();
  await button(page, 'Result').waitFor();
  await page.keyboard.press('p');
  await playAgain.waitFor();
}

/** An expression, for any browser's page, whose value is every row of one of the app's stores. */
export function rowsOf(store: 'saved' | 'records' | 'replays') {
  return `new Promise((resolve, reject) => {
    const opening = indexedDB.open('recess');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const rows = opening.result.transaction('${store}').objectStore('${store}').getAll();
      rows.onsuccess = () => resolve(rows.result);
      opening.result.close();
    };
  })`;
}
