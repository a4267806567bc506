import type { Locator, Page } from '@playwright/test';
import { listFiles } from '../tools/build/offline-list';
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

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('link', { name, exact: true });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });

/** One of a result's actions, which may be in its menu. */
export async function resultAction(page: Page, name: string | RegExp) {
  const action = button(page, name).or(link(page, name));
  await button(page, 'More').waitFor();
  if (!(await action.isVisible())) await button(page, 'More').click();
  return action;
}

/** The value of a named figure: in a status bar, a result or a list of facts. */
export const figure = (scope: Scope, name: string) =>
  scope.locator(`dt:text-is("${name}") + dd`).first();

/** Picks set-up choices by the start of their names. */
export async function choose(page: Page, ...choices: string[]) {
  for (const choice of choices) {
    await page.getByRole('radio', { name: new RegExp(`^${choice}`) }).check();
  }
}

/** From the home page to a game's board in two taps, with its default choices. */
export async function startRun(page: Page, game: Game) {
  await link(page, game.name).click();
  await button(page, 'Start').click();
  await page.locator(game.board).first().waitFor();
}

/** Ends the run, unless it has ended by itself, and opens its result without the usual wait. */
export async function giveUp(page: Page) {
  const playAgain = button(page, 'Play again');
  await button(page, /^(Pause|Result)$/).waitFor();
  await page.keyboard.press('p');
  await button(page, 'Give up').or(playAgain).waitFor();
  if (await playAgain.isVisible()) return;
  await button(page, 'Give up').click();
  await button(dialog(page, 'Give up this run?'), 'Give up').click();
  await button(page, 'Result').waitFor();
  await page.keyboard.press('p');
  await playAgain.waitFor();
}

/** An expression, for any browser's page, whose value is every row of one of the app's stores. */
export function rowsOf(store: string) {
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

/** The same for the runs under way, each with its log, and the one last played first. */
export const SAVED_RUNS = `new Promise((resolve, reject) => {
  const opening = indexedDB.open('recess');
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    const tx = opening.result.transaction(['saved', 'savedLogs']);
    const [runs, pieces] = ['saved', 'savedLogs'].map((name) => tx.objectStore(name).getAll());
    tx.oncomplete = () => resolve(runs.result.sort((a, b) => b.savedAt - a.savedAt).map((run) => {
      const log = { actions: [], steps: [] };
      for (const piece of pieces.result.filter(({ id, ghost }) => id === run.id && !ghost)) {
        log.actions.splice(piece.firstAction, Infinity, ...piece.actions);
        log.steps.splice(piece.firstStep, Infinity, ...piece.steps);
      }
      return { ...run, log };
    }));
    opening.result.close();
  };
})`;
