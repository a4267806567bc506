import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { checkBackup } from '$lib/records/backup/check';
import { joinParts } from '$lib/records/backup/checked';
import { exportBackup } from '$lib/records/backup/export';
import { MAX_BACKUP_BYTES } from '$lib/records/backup/format';
import { importBackup } from '$lib/records/backup/import';
import { fileSource, surveyBackup } from '$lib/records/backup/read';
import { database } from '$lib/records/db/database';
import { listSavedRuns, loadSavedRun, SavedRun } from '$lib/records/db/saved-runs';
import { loadProgress } from '$lib/records/queries/progress';
import { parseRecord } from '$lib/records/record';
import { readBackup } from '../../tools/cli/readers/backup';
import { dumpDatabase, restoreDatabase } from '../../tools/records/database-dump';
import { fixture } from '../released';
import { emptyDatabase } from './empty-database';

const text = fixture('backup.json');
const backup = () => JSON.parse(text);
const RECORDS = backup().records.length;
const source = (content) => fileSource(new Blob([content]));
async function merge(content, options?, onProgress?) {
  const checked = await checkBackup(findRules, source(content));
  if (!checked.ok) return checked;
  return { ok: true, value: await importBackup(findRules, checked.value, options, onProgress) };
}
const only = (lists) =>
  JSON.stringify({ ...backup(), records: [], saved: [], documents: [], settings: [], ...lists });
const entryOf = (id) => backup().records.find(({ run }) => run.id.startsWith(id));
const savedOf = (game) => backup().saved.find((run) => run.game === game);
const cut = (run, moves) => ({
  ...run,
  log: { actions: run.log.actions.slice(0, moves), steps: run.log.steps.slice(0, moves * 2) },
});
/** All that is stored, but for what differs with each write. */
async function rows() {
  const { stores } = await dumpDatabase();
  const lasting = (key, value) => (['revision', 'savedAt'].includes(key) ? undefined : value);
  const all = Object.entries(stores).map(([name, { rows }]) => [
    name,
    name === 'records' ? rows.map(parseRecord) : rows,
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(all), lasting));
}

await restoreDatabase(JSON.parse(fixture('database.json')));
const releasedRows = await rows();
const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

test.each(
  Object.entries({
    'as written': text,
    'with a byte order mark': `\ufeff${text}`,
    'with CRLF': text.replaceAll('\n', '\r\n'),
    'in UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'in big-endian UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'indented with tabs': JSON.stringify(backup(), null, '\t'),
    'on one line with sorted keys': JSON.stringify(backup(), sortKeys),
  }),
)('a backup of version 1 %s restores the database that it was made from', async (_, content) => {
  expect((await merge(content)).value.leftOut).toEqual([]);
  expect(await rows()).toEqual(releasedRows);
});

test('a database and a backup of version 2 hold the same, races included', async () => {
  const opened = async () => {
    const { records, progress, documents, settings } = await rows();
    const saved = await Promise.all((await listSavedRuns()).map(({ id }) => loadSavedRun(id)));
    return { records, progress, documents, settings, saved: saved.map(({ run }) => run) };
  };
  await restoreDatabase(JSON.parse(fixture('database.json', 2)));
  const stored = await opened();
  expect(stored.records.filter((record) => record.rival?.name === 'Grace')).toHaveLength(4);
  expect(stored.saved.filter(({ ghost }) => ghost.ticks > 0)).toHaveLength(4);
  await emptyDatabase();
  expect((await merge(fixture('backup.json', 2))).value.leftOut).toEqual([]);
  expect(await opened()).toEqual(stored);
});

test('a file reads the same wherever its chunks end', async () => {
  const anything = fc.array(fc.oneof(fc.jsonValue(), fc.stringMatching(/^[\\"[\]{},]*$/)));
  await fc.assert(
    fc.asyncProperty(anything, fc.integer({ min: 1, max: 9 }), async (settings, size) => {
      const json = JSON.stringify({ ...backup(), records: [], saved: [], documents: [], settings });
      const chunks = () => json.match(new RegExp(`[^]{1,${size}}`, 'g'));
      const seen = [];
      const read = await surveyBackup({ size: 1, chunks }, ({ value }) => seen.push(value));
      expect([read.ok, seen]).toEqual([true, JSON.parse(json).settings]);
    }),
    { seed: 1 },
  );
});

test('export and import carry more records than one batch holds', async () => {
  const [model] = backup().records.filter(({ run }) => run.game === 'snake');
  const records = Array.from({ length: 450 }, (_, id) => ({
    ...model,
    run: { ...model.run, id: `${id}` },
  }));
  const shares = [];
  await merge(JSON.stringify({ ...backup(), records }), {}, (share) => shares.push(share));
  expect(shares.map((share) => share === 1)).toEqual([false, false, true]);
  const before = await rows();
  const { file, ...counts } = await exportBackup();
  expect(counts).toEqual({ records: 450, damaged: 0 });
  await emptyDatabase();
  await merge(file);
  expect(await rows()).toEqual(before);
});

test.each([2, 3, 100])('a backup checked in %i parts imports as it does whole', async (of) => {
  const { records } = backup();
  const cheat = { ...records[1], run: { ...records[1].run, id: 'cheat', seed: 'none' } };
  const content = JSON.stringify({ ...backup(), records: [cheat, ...records, null, records[0]] });
  const whole = (await merge(content)).value;
  expect(whole).toMatchObject({ leftOutCount: 2, duplicates: 1, added: { records: RECORDS } });
  const stored = await rows();

  await emptyDatabase();
  const parts = await Promise.all(
    Array.from({ length: of }, (_, index) =>
      checkBackup(findRules, source(content), { index, of }),
    ),
  );
  expect(await importBackup(findRules, joinParts(parts.map(({ value }) => value)))).toEqual(whole);
  expect(await rows()).toEqual(stored);
});

test('a record that arrives between the check and the import is counted, and kept as it is', async () => {
  const [entry] = backup().records;
  const checked = await checkBackup(findRules, source(only({ records: [entry] })));
  await merge(only({ records: [{ ...entry, run: { ...entry.run, names: ['Later'] } }] }));
  const report = await importBackup(findRules, checked.value);
  expect(report).toMatchObject({ duplicates: 1, added: { records: 0 } });
  expect((await rows()).records).toMatchObject([{ names: ['Later'] }]);
});

test('a second import adds nothing, and the preview says so', async () => {
  await merge(text);
  expect((await merge(text, { preview: true })).value.duplicates).toBe(RECORDS + 4 + 2 + 1);
  expect((await merge(JSON.stringify(backup(), sortKeys))).value).toMatchObject({
    added: { records: 0, saved: 0, documents: 0, settings: 0 },
    leftOut: [],
  });
  expect(await rows()).toEqual(releasedRows);
});

test('a file in GBK reads the same, however late its first Chinese comes', async () => {
  const [before, after] = only({ settings: [{ key: 'name', value: '?' }] }).split('?');
  await merge(new Blob([' '.repeat(600_000), before, Buffer.from('c3d4b9ac', 'hex'), after]));
  expect((await rows()).settings).toEqual([{ key: 'name', value: '迷宫' }]);
});

describe('where the device has something else', () => {
  const own = { ...savedOf('link'), id: 'own' };
  const savedIds = async () => (await listSavedRuns()).map(({ id }) => id);

  async function differ() {
    const db = await database();
    await db.put('settings', { key: 'name', value: 'Mine', revision: 'a' });
    await db.put('documents', {
      ...backup().documents[1],
      value: { title: 'Mine' },
      revision: 'a',
    });
    await new SavedRun(cut(own, 1)).save();
  }

  test('the preview stores nothing and says what the import does, which keeps the device’s', async () => {
    await differ();
    const file = backup();
    file.records[0].outcome.score++;
    file.records.push(file.records[1]);
    const before = await rows();
    const preview = (await merge(JSON.stringify(file), { preview: true })).value;
    expect(await rows()).toEqual(before);
    expect(preview).toMatchObject({ duplicates: 1, leftOutCount: 1 });
    expect(preview.conflicts).toMatchObject([
      { list: 'saved', game: 'link', ownMoves: 1, backupMoves: 5 },
      { list: 'documents', game: 'snake', title: 'Mine' },
      { list: 'settings', key: 'name' },
    ]);
    expect((await merge(JSON.stringify(file))).value).toEqual(preview);
    expect((await rows()).settings).toEqual(before.settings);
    expect((await loadSavedRun('own')).run).toEqual(cut(own, 1));
  });

  test('the player may choose the backup’s side', async () => {
    await differ();
    const { conflicts } = (await merge(text, { preview: true })).value;
    await merge(text, { replace: conflicts.map(({ id }) => id) });
    expect(await rows()).toEqual(releasedRows);
  });

  test.each([
    ['an untouched run gives way', cut(own, 0), savedOf('link')],
    ['an earlier point of the same run gives way', cut(own, 1), own],
  ])('%s', async (_, here, there) => {
    await new SavedRun(here).save();
    expect((await merge(only({ saved: [there] }))).value.conflicts).toEqual([]);
    expect([await savedIds(), (await loadSavedRun(there.id)).run]).toEqual([[there.id], there]);
  });

  test('a run that has gone further here stays, unasked', async () => {
    await new SavedRun(own).save();
    const { value } = await merge(only({ saved: [cut(own, 1)] }));
    expect([value.duplicates, (await loadSavedRun('own')).run]).toEqual([1, own]);
  });
});

test('progress merges, from either version of the format, and travels on', async () => {
  const stage = { game: 'link', kind: 'reached-stage', id: 'easy-4', value: 4 };
  await merge(JSON.stringify({ ...backup(), documents: [stage] }));
  const progress = [
    { game: 'link', key: 'stage easy', value: 2 },
    { game: 'link', key: 'stage hard', value: 6 },
  ];
  await merge(JSON.stringify({ ...backup(), version: 2, progress }));
  const { file } = await exportBackup();
  await emptyDatabase();
  await merge(file);
  expect(await loadProgress('link')).toEqual({
    'stage easy': 4,
    'stage hard': 6,
    'daily 2026-12-25': 2,
  });
});

test('a saved run that has since been finished does not come back', async () => {
  const file = backup();
  file.saved = [{ ...file.saved[0], id: file.records[0].run.id }];
  expect((await merge(JSON.stringify(file))).value.added.saved).toBe(0);
});

test('a damaged row stays out of an export, and an import mends it', async () => {
  await merge(text);
  const db = await database();
  const [first, second] = await db.getAll('records');
  await db.put('records', { ...first, names: null });
  await db.delete('replays', second.id);
  expect(await exportBackup()).toMatchObject({ records: RECORDS - 2, damaged: 2 });
  expect((await merge(text)).value.added.records).toBe(2);
  expect(await rows()).toEqual(releasedRows);
});

test('settings of the device stay on it', async () => {
  await (await database()).put('settings', { key: 'device.lastBackup', value: 1, revision: 'a' });
  expect(JSON.parse(await (await exportBackup()).file.text()).settings).toEqual([]);
});

test.each([
  ['scoreDiffers', (entry) => entry.outcome.score++],
  ['outcomeDiffers', (entry) => entry.outcome.ticks--],
  ['tooLong', (entry) => (entry.run.ticks = 1e12)],
  ['unknownRules', (entry) => (entry.run.version = 99)],
  ['unknownRules', (entry) => (entry.run.game = '__proto__')],
  ['badOptions', (entry) => (entry.run.options = { mode: 'other' })],
  ['badLog', (entry) => entry.run.log.steps.push(0)],
  ['illegalAction', (entry) => entry.run.log.steps.push(0, 0)],
  ['unfinished', (entry) => entry.run.log.steps.splice(-2)],
  ['practice', (entry) => (entry.run.origin = 'practice')],
  ['dateInSeconds', (entry) => (entry.date /= 1000)],
  ['malformed', (entry) => (entry.date = 'today')],
  ['malformed', (entry) => (entry.run.names = [])],
])('a record is left out as %s, and the others come in', async (kind, spoil) => {
  const file = backup();
  const at = file.records.findIndex(({ run }) => run.id.startsWith('link-relaxed'));
  spoil(file.records[at]);
  const { added, leftOut } = (await merge(JSON.stringify(file))).value;
  expect(leftOut).toMatchObject([{ list: 'records', number: at + 1, problem: { kind } }]);
  expect(added.records).toBe(RECORDS - 1);
});

test('a record from a device whose clock was reset keeps its date', async () => {
  const [entry] = backup().records;
  await merge(JSON.stringify({ ...backup(), records: [{ ...entry, date: 60_000 }] }));
  expect((await rows()).records).toMatchObject([{ date: 60_000 }]);
});

test.each([
  ['link-upright', 'continued', () => {}],
  ['gomoku-imported', 'continued', () => {}],
  ['blocks-daily', 'known', (run) => (run.options.day = '2026-12-24')],
  ['blocks-daily', 'daily', (run) => (run.origin = 'fresh')],
  ['blocks-ultra', 'fresh', (run) => (run.origin = 'daily')],
  [
    'blocks-ultra',
    'known',
    (run) => (run.rival = { name: '', ...entryOf('blocks-ultra').outcome }),
  ],
])('%s is %s, whatever the file claims (%#)', async (id, origin, spoil) => {
  const entry = entryOf(id);
  spoil(entry.run);
  await merge(only({ records: [entry] }));
  const { records, replays } = await rows();
  expect([records[0].origin, replays[0].origin]).toEqual([origin, origin]);
  expect('standing' in records[0]).toBe(origin === 'daily' || origin === 'fresh');
});

test('only the earliest try at a daily ranks, in whichever order the tries arrive', async () => {
  const { outcome, run } = entryOf('snake-daily');
  const tryAt = (date) => ({ date, outcome, run: { ...run, id: `${date}` } });
  await merge(only({ records: [3, 2, 4].map(tryAt) }));
  await merge(
    only({ records: [5, 1].map(tryAt), saved: [{ ...cut(run, 1), ticks: run.log.steps[0] }] }),
  );
  const { records, replays, saved } = await rows();
  expect(records.map((record) => 'standing' in record)).toEqual([true, false, false, false, false]);
  expect([...replays, ...saved].map(({ origin }) => origin)).toEqual([
    'daily',
    ...Array(5).fill('known'),
  ]);
});

test('default names become no name, and the longest old name still opens', async () => {
  const entry = entryOf('gomoku-freestyle');
  const long = 'x'.repeat(384);
  entry.run.names = ['玩家 1', long];
  const saved = [{ ...savedOf('gomoku'), names: ['Player 12', 'Player 2'] }];
  await merge(only({ records: [entry], saved, settings: [{ key: 'name', value: 'Player 1' }] }));
  expect(await rows()).toMatchObject({
    records: [{ names: ['', long] }],
    replays: [{ names: ['', long] }],
    saved: [{ names: ['Player 12', ''] }],
    settings: [{ value: '' }],
  });
});

test('a setting that is nested too deeply is left out, and the others come in', async () => {
  const settings = [
    { key: 'deep', value: '?' },
    { key: 'name', value: 'Ada' },
  ];
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  const { added, leftOut } = (await merge(only({ settings }).replace('"?"', deep))).value;
  expect([added.settings, leftOut]).toMatchObject([
    1,
    [{ labels: ['deep'], problem: { kind: 'tooDeep' } }],
  ]);
});

test('damaged progress is named by its game and key', async () => {
  const progress = [{ game: 'link', key: 'daily 2026-12-25', value: 'x' }];
  const { leftOut } = (await merge(only({ progress }))).value;
  expect(leftOut).toMatchObject([{ game: 'link', labels: ['daily 2026-12-25'] }]);
});

test('a lost quote is named by its line, wherever it was', async () => {
  const file = only({ settings: backup().settings });
  for (const [lines, json] of [
    [1, file],
    [2, file.replace('[{', '[\n{')],
  ]) {
    const quotes = [...json.matchAll(/"/g)].filter(({ index }) => index > json.indexOf('{"key'));
    expect(quotes).toHaveLength(8);
    for (const { index } of quotes) {
      const { problem } = await merge(json.slice(0, index) + json.slice(index + 1));
      expect(problem).toEqual({ kind: 'notJson', line: lines });
    }
  }
});

describe('a file that is refused changes nothing', () => {
  test.each([
    ['cutShort', text.slice(0, text.length / 2)],
    ['cutShort', text.trimEnd().slice(0, -1)],
    ['cutShort', '{'],
    ['empty', ' \n'],
    ['notBackup', '(;GM[4]SZ[15];B[hh])'],
    ['notBackup', '[]'],
    ['notBackup', JSON.stringify({ ...backup(), format: 'other' })],
    ['notBackup', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
    ['notJson', text + text],
    ['damaged', JSON.stringify({ ...backup(), saved: 3 })],
    ['newer', JSON.stringify({ format: 'recess-backup', version: 3 })],
  ])('%s (%#)', async (kind, content) => {
    expect(await merge(content)).toMatchObject({ ok: false, problem: { kind } });
    expect(Object.values(await rows()).flat()).toEqual([]);
  });

  test('one over the limit is not even read', async () => {
    const unread = { size: MAX_BACKUP_BYTES + 1, chunks: () => expect.unreachable() };
    expect((await checkBackup(findRules, unread)).problem).toEqual({ kind: 'tooLarge' });
  });
});

test('the command names what an import would leave out', async () => {
  const file = backup();
  const [{ outcome, run }] = file.records;
  const { score } = outcome;
  outcome.score = 999_999;
  run.names = [`\u202e${'a'.repeat(300)}`];
  let output = '';
  for await (const piece of readBackup(source(JSON.stringify(file)))) output += piece;
  const read = JSON.parse(output);
  expect([read.verified.records, read.records.length]).toEqual([RECORDS - 1, RECORDS - 1]);
  expect(read.leftOut).toEqual([
    `Record 1 (${run.game}, ${'a'.repeat(24)}…): It claims a score of 999999, but its replay gives ${score}.`,
  ]);
});

test('the command lists 100,000 entries that are left out, and counts the rest', async () => {
  let output = '';
  for await (const piece of readBackup(source(only({ saved: Array(100_007).fill(0) }))))
    output += piece;
  expect(JSON.parse(output).leftOut.slice(99_999)).toEqual([
    expect.stringMatching(/^Saved run 100,?000: /),
    expect.stringMatching(/ 7 more/),
  ]);
});
