// Gzipped bytes to each game's first answered move, and of the whole offline app. FILES=1 lists the files.
import { GAMES } from '../app';
import { GUIDES, firstAnsweredMove, KB, offlineApp } from '../bytes';
import { PHONE, withBrowser } from './support/browser';
import { round } from './support/figures';

const rows: Record<string, object> = {};

function report(name: string, { bytes, files }: ReturnType<typeof offlineApp>, guide: number) {
  rows[name] = { KB: round(bytes / KB), 'guide KB': guide / KB, files: files.length };
  if (process.env.FILES) console.table(files);
}

await withBrowser(async ({ newPage, site }) => {
  for (const game of GAMES) {
    const page = await newPage(PHONE);
    report(
      `${game.name}, first answered move`,
      await firstAnsweredMove(page, site, game),
      GUIDES.firstAnsweredMove,
    );
    await page.context().close();
  }
});
report('Whole offline app', offlineApp(), GUIDES.offlineApp);
console.table(rows);
