import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import Papa from 'papaparse';
import { beforeEach, expect, test } from 'vitest';
import { makeCsv } from '../share/csv';
import { database } from '../db/database';
import { deleteRecord, loadReplay, putRecord, renameRecord } from '../db/records';
import { gatherFigures } from './figures';
import { EVERYTHING, listRecords, oneOfEachTable, scanRecords } from './history';
import { summarise } from '../record';
import { bestRecords } from './rankings';

const DAY = 86_400_000;
const EASY = { game: 'link', mode: 'timed', level: 'easy', version: null, name: null };
let made = 0;

async function add({ names = ['Ada'], origin = 'fresh', level = 'easy', by = 'score', ...rest }) {
  const { date = ++made, version = 1, ...mark } = rest;
  const run = { id: `run${++made}`, game: 'link', version, names, origin };
  const outcome = { result: 'won', score: 0, ticks: 60, penalty: 0, aided: false, stats: {} };
  const record = summarise(
    { table: () => ({ mode: 'timed', level, version, by }) },
    run,
    { ...outcome, ...mark },
    date,
  );
  await putRecord(record, run);
  return record;
}

const scores = async (filter, order) =>
  (await listRecords(filter, order, 10)).records.map(({ score }) => score);

beforeEach(() => deleteDB('recess'));

test('the ranking holds fresh deals alone, and the recent runs hold all', async () => {
  await add({ score: 20 });
  await add({ score: 90, origin: 'known' });
  await add({ score: 30, names: ['Bo'] });
  await add({ score: 10 });
  await add({ score: 50, level: 'hard' });
  expect(await scores(EASY, 'best')).toEqual([30, 20, 10]);
  expect(await scores(EASY, 'newest')).toEqual([10, 30, 90, 20]);
  expect(await scores({ ...EASY, name: 'Ada' }, 'best')).toEqual([20, 10]);
  expect(await scores(EVERYTHING, 'newest')).toEqual([50, 10, 30, 90, 20]);
  expect((await oneOfEachTable('link')).map(({ table }) => table.level)).toEqual(['easy', 'hard']);
  expect(await oneOfEachTable('lin')).toEqual([]);
});

test('results under rules that split a table rank apart', async () => {
  await add({ score: 10 });
  await add({ score: 90, version: 2 });
  expect(await scores(EASY, 'best')).toEqual([10]);
  expect(await scores({ ...EASY, version: 2 }, 'best')).toEqual([90]);
  expect(await scores({ ...EASY, level: null }, 'newest')).toEqual([90, 10]);
  expect((await oneOfEachTable('link')).map(({ table }) => table.version)).toEqual([1, 2]);
});

test('a damaged row is passed over by every reader', async () => {
  const first = await add({ score: 99 });
  await add({ score: 5 });
  await (await database()).put('records', { ...first, table: null, names: 7 });
  expect(await listRecords(EASY, 'best', 10)).toMatchObject({
    records: [{ score: 5 }],
    damaged: 1,
  });
  expect(await bestRecords('link/timed/easy', 1)).toMatchObject([{ score: 5 }]);
  expect(await oneOfEachTable()).toMatchObject([{ score: 5 }]);
  expect(await gatherFigures(EASY)).toMatchObject({ runs: 1, average: 5 });
});

test('figures count each run once, also when many share a date', async () => {
  for (let score = 1; score <= 600; score++) await add({ score, date: 1 });
  const figures = await gatherFigures(EASY);
  expect(figures).toMatchObject({ runs: 600, wins: 600, average: 301 });
  expect([figures.chart.length, figures.chart.at(-1).best]).toEqual([80, 600]);
});

test('the personal best follows ranked runs, and a streak ends at a missed day', async () => {
  const noon = new Date().setHours(12);
  await add({ score: 10, date: noon - 4 * DAY, result: 'lost' });
  await add({ score: 80, date: noon - 2 * DAY, origin: 'known' });
  await add({ score: 30, date: noon - DAY });
  const figures = await gatherFigures(EASY);
  expect(figures).toMatchObject({ runs: 3, wins: 2, average: 40, streak: 2 });
  expect(figures.chart.map(({ best }) => best)).toEqual([10, 10, 30]);
});

test('a table by time averages its wins, penalties included', async () => {
  await add({ by: 'time', ticks: 100, penalty: 20 });
  await add({ by: 'time', ticks: 80 });
  await add({ by: 'time', ticks: 1, result: 'lost' });
  const figures = await gatherFigures(EASY);
  expect([figures.average, figures.chart.at(-1).best]).toEqual([100, 80]);
});

test('a tally counts for both players, whichever went first', async () => {
  await add({ by: 'tally', names: ['Ada', 'Bo'], result: 'lost' });
  await add({ by: 'tally', names: ['Bo', 'Ada'], result: 'won' });
  await add({ by: 'tally', names: ['Ada', 'Bo'], result: 'drawn' });
  const figures = await gatherFigures({ ...EASY, name: 'Bo' });
  expect(figures.wins).toBe(2);
  expect(figures.tally).toEqual([
    ['Bo', { won: 2, lost: 0, drawn: 1 }],
    ['Ada', { won: 0, lost: 2, drawn: 1 }],
  ]);
});

test('renaming and deleting reach the replay too, and can be undone', async () => {
  const record = await add({ score: 1 });
  const undoRename = await renameRecord(record, ['小明']);
  expect(await loadReplay(record.id)).toMatchObject({ names: ['小明'] });
  await undoRename();
  const undoDelete = await deleteRecord(record);
  expect([await scores(EASY, 'best'), await loadReplay(record.id)]).toEqual([[], undefined]);
  await undoDelete();
  expect(await bestRecords(record.tableKey, 1)).toEqual([record]);
  expect(await loadReplay(record.id)).toMatchObject({ names: ['Ada'] });
});

test('a CSV file is marked as UTF-8, and no name in it is a formula', async () => {
  const plain = ['小明', 'a,"b"\nc', '"', 'a\rb', 'a;=1', '$&'];
  const formulas = ['=1+1', '+1', '-1', '@A1', ' =1', '=1\n+1', '＝1'];
  for (const name of [...plain, ...formulas]) await add({ names: [name], score: 7, ticks: 90 });
  const file = await makeCsv(scanRecords(EVERYTHING), {
    columns: ['head'],
    results: { won: 'Won' },
    yes: 'Yes',
    no: 'No',
    nameTable: ({ game, table }) => ({ game, ...table }),
  });
  const bytes = Buffer.from(await file.arrayBuffer());
  expect(bytes.toString('hex', 0, 3)).toBe('efbbbf');
  const [, ...rows] = Papa.parse(bytes.toString(), { delimiter: ',', skipEmptyLines: true }).data;
  expect(rows.map((row) => row[4])).toEqual([...plain, ...formulas.map((name) => `'${name}`)]);
  expect(bytes.toString()).toContain(',"a;=1",');
  expect(rows[0].slice(1).join()).toBe('link,timed,easy,小明,,Won,7,1.5,No,Yes');
});
