import type { Page } from '@playwright/test';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { OFFLINE_LIST } from '../src/lib/platform/updates-protocol';
import { offlineList } from '../tools/build/offline-list';
import { startRun, type Game } from './app';
import { ANSWERED_MOVE } from './moves';
import { BUILD, type Site } from './site';

export const KB = 1024;
export const GUIDES = { firstAnsweredMove: 150 * KB, offlineApp: 1.5 * KB * KB };
/**
 * The first move is over its guide: see docs/performance.md. This bound is no target. It catches an
 * accident, such as a worker's library or a second game landing on the way to a board.
 */
export const FIRST_MOVE_BOUND = 240 * KB;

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
  return weigh([...Object.keys(offlineList(BUILD).files), 'service-worker.js', OFFLINE_LIST]);
}

/** All that a new visitor's page asks for, from the home page until a first move is answered. */
export async function firstAnsweredMove(page: Page, site: Site, game: Game) {
  // The offline copy is made in the background, and has its own guide.
  await page.addInitScript('delete Navigator.prototype.serviceWorker');
  site.requests.length = 0;
  await page.goto(site.url());
  await startRun(page, game);
  await ANSWERED_MOVE[game.id](page);
  // What the move set off counts too, such as its sound.
  for (let seen = 0; seen < site.requests.length; await page.waitForTimeout(1000)) {
    seen = site.requests.length;
  }
  // A browser fetches the tab's icon when it likes, and nothing waits for it.
  const paths = new Set(site.requests.filter((path) => !path.startsWith('/icons/')));
  return weigh([...paths]);
}
