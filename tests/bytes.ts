import type { Page } from '@playwright/test';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { offlineCopy } from '../tools/build/seal';
import { startRun, type Game } from './app';
import { BUILD, type Site } from './site';

export const KB = 1024;
export const BUDGETS = { firstBoard: 80 * KB, offlineApp: 300 * KB };

/** The files' gzipped sizes, largest first, and their sum. */
function weigh(names: string[]) {
  const files = names.map((name) => {
    const path = join(BUILD, name, /(^|\/)$/.test(name) ? 'index.html' : '');
    return { name, bytes: statSync(existsSync(`${path}.gz`) ? `${path}.gz` : path).size };
  });
  files.sort((a, b) => b.bytes - a.bytes);
  return { files, bytes: files.reduce((sum, file) => sum + file.bytes, 0) };
}

export function offlineApp() {
  return weigh([...offlineCopy(BUILD).files, 'service-worker.js']);
}

/** All that a new visitor's page asks for, from the home page until a game's board falls quiet. */
export async function firstBoard(page: Page, site: Site, game: Game) {
  // The offline copy is made in the background, and has its own budget.
  await page.addInitScript('delete Navigator.prototype.serviceWorker');
  site.requests.length = 0;
  await page.goto(site.url());
  await startRun(page, game);
  for (let seen = 0; seen < site.requests.length; await page.waitForTimeout(1000)) {
    seen = site.requests.length;
  }
  // A browser fetches the tab's icon when it likes, and nothing waits for it.
  const paths = new Set(site.requests.filter((path) => !path.startsWith('/icons/')));
  return weigh([...paths]);
}
