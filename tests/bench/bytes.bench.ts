// Gzipped bytes to each game's first board, and of the whole offline app. FILES=1 lists the files.
import { GAMES } from '../app';
import { BUDGETS, firstBoard, KB, offlineApp } from '../bytes';
import { PHONE, withBrowser } from './support/browser';
import { round } from './support/figures';

const rows: Record<string, object> = {};

function report(name: string, { bytes, files }: ReturnType<typeof offlineApp>, budget: number) {
  rows[name] = { KB: round(bytes / KB), 'budget KB': budget / KB, files: files.length };
  if (process.env.FILES) console.table(files);
}

await withBrowser(async ({ newPage, site }) => {
  for (const game of GAMES) {
    const page = await newPage(PHONE);
    report(`${game.name}, first board`, await firstBoard(page, site, game), BUDGETS.firstBoard);
    await page.context().close();
  }
});
report('Whole offline app', offlineApp(), BUDGETS.offlineApp);
console.table(rows);
