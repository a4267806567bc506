import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { builtInMazes } from '.';
import { KeptMazes } from './kept-mazes.svelte';

const yard = { title: 'Yard', quota: 0, rows: ['#####', '#S..E', '#####'] };
const redrawn = { ...yard, rows: ['#####', '#.S.E', '#####'] };
const neverAsked = () => Promise.reject(new Error('The player was asked.'));
const answering = (yes) => vi.fn(async () => yes);

async function stored() {
  const mazes = new KeptMazes();
  await mazes.read();
  return mazes.list.map(({ value }) => value);
}

let tab;
beforeEach(async () => {
  await deleteDB('recess');
  tab = new KeptMazes();
  await tab.keep(yard, '0', neverAsked);
});
afterEach(() => vi.restoreAllMocks());

test.each([
  ['redrawn', redrawn],
  ['renamed', { ...yard, title: 'Court' }],
])('a maze just kept, and then only %s, is replaced', async (_, changed) => {
  expect(await tab.keep(changed, '0', neverAsked)).toBe('0');
  expect(await stored()).toEqual([changed]);
});

test.each([
  ['in the same visit', () => tab],
  ['after a restart', () => new KeptMazes()],
])('one redrawn and renamed %s is a second maze', async (_, visit) => {
  const court = { ...redrawn, title: 'Court' };
  expect(await visit().keep(court, '0', neverAsked)).not.toBe('0');
  expect(await stored()).toEqual([yard, court]);
});

test('after a restart, a maze is replaced only on the player’s word', async () => {
  expect(await new KeptMazes().keep(redrawn, '0', answering(false))).toBeNull();
  expect(await stored()).toEqual([yard]);
  await new KeptMazes().keep(redrawn, '0', answering(true));
  expect(await stored()).toEqual([redrawn]);
});

test('a stale tab asks before it replaces a newer maze', async () => {
  await new KeptMazes().keep(redrawn, '0', answering(true));
  const ask = answering(false);
  await tab.keep({ ...yard, quota: 1 }, '0', ask);
  expect(ask.mock.calls).toEqual([[redrawn]]);
  expect(await stored()).toEqual([redrawn]);
});

test('a maze that changes while the question is open is not replaced', async () => {
  const meanwhile = () => tab.keep(redrawn, '0', neverAsked).then(() => true);
  const keeping = new KeptMazes().keep({ ...yard, quota: 1 }, '0', meanwhile);
  await expect(keeping).rejects.toMatchObject({ name: 'ConstraintError' });
  expect(await stored()).toEqual([redrawn]);
});

test('a maze that gets its par while the question is open is still deleted', async () => {
  const [listed] = tab.list;
  void tab.givePar({ ...yard, par: 3 });
  expect(await tab.remove(listed)).toBeNull();
  expect([tab.list, await stored()]).toEqual([[], []]);
});

test('a maze that another tab has redrawn since it was listed is not deleted', async () => {
  await new KeptMazes().keep(redrawn, '0', answering(true));
  expect(await tab.remove(tab.list[0])).toBe('conflict');
  expect(tab.list.map(({ value }) => value)).toEqual([redrawn]);
});

test('a double tap keeps one maze', async () => {
  await Promise.all(['1', '2'].map((id) => tab.keep(redrawn, id, neverAsked)));
  expect(await stored()).toEqual([yard, redrawn]);
});

test('the maze last played gives way to its new version, or to the first of all', () => {
  expect(tab.latest(redrawn)).toEqual(yard);
  expect(tab.latest({ ...redrawn, title: 'Deleted' })).toBe(builtInMazes[0]);
});

test('a failed read is not an empty list, and nothing is kept on the strength of it', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(() => {
    throw new Error('No disk');
  });
  await tab.read();
  expect([tab.list, tab.failure, tab.latest(yard)]).toEqual([null, 'failed', yard]);
  await expect(tab.keep(redrawn, '1', neverAsked)).rejects.toThrow('No disk');
  vi.restoreAllMocks();
  await tab.read();
  expect([tab.list.length, tab.failure]).toEqual([1, null]);
});
