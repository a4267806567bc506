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
import { loadTrophies } from './trophies';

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

const figuresOf = (filter, order = 'newest') =>
  gatherFigures(filter, { order, isEndless: ({ table }) => table.level === 'endless' });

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

test('a rare name and a common one are both listed in order, with their ranks among everyone', async () => {
  for (let score = 1; score <= 300; score++)
    await add({ score, names: [score % 100 ? 'Ada' : 'Bo'] });
  await add({ score: 7, names: ['Bo'], origin: 'known' });
  const listed = async (name, order) => {
    const { records, ranks } = await listRecords({ ...EASY, name }, order, 2);
    return [records.map(({ score }) => score), ranks];
  };
  expect(await listed('Bo', 'best')).toEqual([
    [300, 200],
    [1, 101],
  ]);
  expect(await listed('Ada', 'best')).toEqual([
    [299, 298],
    [2, 3],
  ]);
  expect(await listed('Bo', 'newest')).toEqual([[7, 300], []]);
  expect(await listed('Ada', 'newest')).toEqual([[299, 298], []]);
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
  expect(await figuresOf(EASY)).toMatchObject({ runs: 1, average: 5 });
});

test('figures count each run once, also when many share a date', async () => {
  for (let score = 1; score <= 600; score++) await add({ score, date: 1 });
  const figures = await figuresOf(EASY);
  expect(figures).toMatchObject({ runs: 600, winRate: 1, average: 301 });
  expect(figures.chart.at(-1)).toMatchObject({ index: 599, best: 600 });
});

test('a name keeps the ranks that it holds among everyone', async () => {
  for (const [score, name] of ['Ada', 'Bo', 'Ada', 'Bo'].entries())
    await add({ score, names: [name] });
  expect((await listRecords({ ...EASY, name: 'Ada' }, 'best', 10)).ranks).toEqual([2, 4]);
});

test('a difficulty can be asked for alone, across versions', async () => {
  await add({ score: 1, level: 'hard' });
  await add({ score: 2 });
  await add({ score: 3, level: 'hard', version: 2 });
  expect(await scores({ ...EVERYTHING, level: 'hard' }, 'newest')).toEqual([3, 1]);
});

test('figures describe the rows that are listed, in either order', async () => {
  await add({ score: 110 });
  await add({ score: 1000, origin: 'known' });
  await add({ score: 1200, origin: 'known', result: 'lost' });
  expect(await scores(EASY, 'best')).toEqual([110]);
  const ranked = await figuresOf(EASY, 'best');
  expect(ranked).toMatchObject({ runs: 1, unlisted: 2, average: 110, winRate: 1 });
  expect(ranked.chart.map(({ value }) => value)).toEqual([110]);
  const all = await figuresOf(EASY, 'newest');
  expect(all).toMatchObject({ runs: 3, unlisted: 0, average: 770, winRate: 2 / 3 });
});

test('a game that was played on counts in neither the win rate nor the tally', async () => {
  await add({ result: 'lost' });
  await add({ origin: 'imported' });
  await add({ origin: 'continued' });
  await add({ by: 'tally', names: ['Ada', 'Bo'], origin: 'imported' });
  expect(await figuresOf(EASY)).toMatchObject({ runs: 4, playedOn: 3, winRate: 0, tally: [] });
});

test('an endless mode has no win rate, and does not lower that of others', async () => {
  await add({ level: 'endless', result: 'lost' });
  await add({});
  expect((await figuresOf({ ...EASY, level: 'endless' })).winRate).toBeNull();
  expect((await figuresOf(EVERYTHING)).winRate).toBe(1);
});

test('a chart of many runs keeps the best and both extremes, each in its place', async () => {
  // Even spacing alone passes over these three.
  const odd = { 1: { score: 900 }, 3: { score: 5 }, 5: { score: 990, origin: 'known' } };
  for (let at = 0; at < 150; at++) await add(odd[at] ?? { score: 100 });
  const { chart } = await figuresOf(EASY);
  expect(chart).toHaveLength(83);
  expect(chart.filter(({ value }) => value !== 100)).toMatchObject([
    { index: 1, value: 900, best: 900 },
    { index: 3, value: 5 },
    { index: 5, value: 990, best: 900 },
  ]);
});

test('a trophy holds a table’s best, and the trend of its last ranked runs', async () => {
  for (const score of [99, 1, 2, 3, 4, 5, 6, 7]) await add({ score });
  await add({ score: 500, origin: 'known' });
  await add({ level: 'hard', score: 0, result: 'lost' });
  expect(await loadTrophies()).toMatchObject([
    { best: { score: 99 }, last: { score: 500 }, trend: [1, 2, 3, 4, 5, 6, 7] },
    { table: { level: 'hard' }, best: undefined },
  ]);
});

test('the personal best follows ranked runs', async () => {
  await add({ score: 10, result: 'lost' });
  await add({ score: 80, origin: 'known' });
  await add({ score: 30 });
  const figures = await figuresOf(EASY);
  expect(figures).toMatchObject({ runs: 3, average: 40 });
  expect(figures.chart.map(({ best }) => best)).toEqual([10, 10, 30]);
});

test('a table by time averages its wins, penalties included', async () => {
  await add({ by: 'time', ticks: 100, penalty: 20 });
  await add({ by: 'time', ticks: 80 });
  await add({ by: 'time', ticks: 1, result: 'lost' });
  const figures = await figuresOf(EASY);
  expect([figures.average, figures.chart.at(-1).best]).toEqual([100, 80]);
  expect([figures.winRate, (await figuresOf(EASY, 'best')).winRate]).toEqual([2 / 3, null]);
});

test('a tally counts for both players, whichever went first', async () => {
  await add({ by: 'tally', names: ['Ada', 'Bo'], result: 'lost' });
  await add({ by: 'tally', names: ['Bo', 'Ada'], result: 'won' });
  await add({ by: 'tally', names: ['Ada', 'Bo'], result: 'drawn' });
  const figures = await figuresOf({ ...EASY, name: 'Bo' });
  expect(figures.winRate).toBeNull();
  expect(figures.tally).toEqual([
    ['Bo', { won: 2, lost: 0, drawn: 1 }],
    ['Ada', { won: 0, lost: 2, drawn: 1 }],
  ]);
});

test('two players who gave no names are tallied apart', async () => {
  await add({ by: 'tally', names: ['', ''], result: 'lost' });
  expect((await figuresOf(EASY)).tally).toEqual([
    [1, { won: 1, lost: 0, drawn: 0 }],
    [0, { won: 0, lost: 1, drawn: 0 }],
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
    result: () => 'Won',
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
