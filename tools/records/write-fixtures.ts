// Writes a fixture of the database and of the backup: `npm run fixtures`.
// Run it only before a version's first release. After that, its fixtures are frozen.
import 'fake-indexeddb/auto';
import { mkdirSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { finalScoreSchema } from '$lib/core/run';
import { draftSchema } from '$lib/games/snake/rules/maze';
import { exportBackup } from '$lib/records/backup/export';
import { database } from '$lib/records/db/database';
import { documentStore } from '$lib/records/db/documents';
import { dailyProgress } from '$lib/records/progress/dailies';
import { summarise } from '$lib/records/record';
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

/** Records a short run of each mode, and saves a race against the first of them. */
async function play(game: SampleGame): Promise<void> {
  const modes = Object.keys(game.samples.options);
  const played = modes.map((mode) => playSample(game, mode, { patience: 60 }));
  const [first] = played;
  const rival = { name: 'Grace', ...v.parse(finalScoreSchema, first.outcome) };
  const answer = { ...first.run, id: `${first.run.id}-answer`, origin: 'known', rival } as const;
  for (const [index, { run, outcome }] of [...played, { ...first, run: answer }].entries()) {
    if (run.origin === 'practice') continue;
    run.names[0] = NAMES[index % NAMES.length];
    const record = summarise(game.rules, run, outcome, DATE - index * DAY_MS);
    await new SavedRun(run).record(record, dailyProgress(game.rules.giveUp, run, record));
  }
  const ghost = { ticks: first.run.ticks, log: first.run.log };
  const race = { ...unfinished(answer), id: `${first.run.id}-race`, ghost };
  // In two saves, so that the log is stored in pieces.
  const saved = new SavedRun({ ...unfinished(race), id: race.id });
  await saved.save();
  saved.run = race;
  await saved.save();
}

mkdirSync(FIXTURES, { recursive: true });
for (const game of await sampleGames()) await play(game);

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
write('database.json', `${JSON.stringify(await dumpDatabase())}\n`);
write('backup.json', await (await exportBackup(undefined, DATE)).file.text());
