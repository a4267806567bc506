// Writes the golden replays and a fixture of each format: `npm run fixtures`.
// Run it only before a version's first release. After that, its fixtures are frozen.
import 'fake-indexeddb/auto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { draftSchema } from '$lib/games/snake/rules/maze';
import { exportBackup } from '$lib/records/backup/export';
import { database } from '$lib/records/db/database';
import { documentStore } from '$lib/records/db/documents';
import { makeRunCode } from '$lib/records/share/challenge-code';
import { summarise } from '$lib/records/record';
import { putRecord } from '$lib/records/db/records';
import { SavedRun } from '$lib/records/db/saved-runs';
import { dumpDatabase } from './database-dump';
import { playSample, sampleGames, unfinished, type SampleGame } from './sample-runs';

const FIXTURES = new URL('../../tests/fixtures/v2/', import.meta.url);
const NAMES = ['Ada', '小明', '=1+1', '<b>🀄</b>'];
const DATE = Date.UTC(2026, 11, 25, 12);
const DAY_MS = 86_400_000;

function write(name: string, text: string): void {
  writeFileSync(new URL(name, FIXTURES), text);
  console.log(`${name}: ${Buffer.byteLength(text)} bytes`);
}

const jsonLines = (items: unknown[]): string =>
  `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`;

/** Records a short run of each mode and saves one under way. Gives a link to the first of them. */
async function play(game: SampleGame): Promise<unknown> {
  const modes = Object.keys(game.samples.options);
  const played = modes.map((mode) => playSample(game, mode, { patience: 60 }));
  for (const [index, { run, outcome }] of played.entries()) {
    run.names[0] = NAMES[index % NAMES.length];
    const record = summarise(game.rules, run, outcome, DATE - index * DAY_MS);
    if (run.origin !== 'practice') await putRecord(record, run);
  }
  // In two saves, so that the log is stored in pieces.
  const underWay = unfinished(playSample(game, modes[0], { seed: 1, patience: 6 }).run);
  const saved = new SavedRun({ ...unfinished(underWay), id: underWay.id });
  await saved.save();
  saved.run = underWay;
  await saved.save();
  const [{ run, outcome }] = played;
  return { game: run.game, code: await makeRunCode(run), names: run.names, outcome };
}

mkdirSync(new URL('replays/', FIXTURES), { recursive: true });
const links: unknown[] = [];
for (const game of await sampleGames()) {
  const modes = Object.keys(game.samples.options);
  const goldens = modes.map((name) => ({ name, ...playSample(game, name) }));
  write(`replays/${game.rules.id}.json`, jsonLines(goldens));
  links.push(await play(game));
}

const db = await database();
await db.put('settings', { key: 'name', value: '小明', revision: 'a' });
await db.put('documents', {
  game: 'link',
  kind: 'daily-try',
  id: '2026-12-25 easy',
  value: true,
  revision: 'a',
});
await db.put('progress', { game: 'link', key: 'stage easy', value: 3 });
const maze = {
  title: '花园',
  quota: 1,
  rows: ['########', '#S.....E', ...Array(5).fill('#......#'), '########'],
};
await documentStore('snake', 'maze', draftSchema).add('garden', maze);
write('links.json', jsonLines(links));
write('database.json', `${JSON.stringify(await dumpDatabase())}\n`);
write('backup.json', await (await exportBackup(undefined, DATE)).file.text());
