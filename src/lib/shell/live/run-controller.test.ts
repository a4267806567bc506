import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { counting, countingRun } from '$lib/core/testing/counting';
import { race } from '$lib/core/testing/race';
import { listSavedRuns, loadSavedRun, SavedRun } from '$lib/records/db/saved-runs';
import { gatherFigures } from '$lib/records/queries/figures';
import { EVERYTHING, listRecords } from '$lib/records/queries/history';
import { loadProgress } from '$lib/records/queries/progress';
import { confirm } from '$lib/ui/overlays/question.svelte';
import { recordFinishedRuns } from '../saves/restore';
import { lockRun } from '../saves/run-lock';
import { starter } from '../setup/start';
import { RunController } from './run-controller.svelte';

vi.mock('../saves/run-lock');
vi.mock('$lib/ui/overlays/question.svelte');
vi.stubGlobal('navigator', {});
vi.stubGlobal('document', { hidden: false });

const viewOf = (...versions) => ({
  rules: versions.at(-1),
  versions,
  defaults: { goal: 10 },
  pace: 'turns',
});
const release = vi.fn();
const save = (changes) => new SavedRun(countingRun(changes)).save();
const savedIds = async () => (await listSavedRuns()).map(({ id }) => id).sort();
const records = async () => (await listRecords(EVERYTHING, 'newest', 9)).records;
let tabs = [];

function openTab(view = viewOf(counting)) {
  const controller = new RunController(view);
  tabs.push(controller);
  return Object.assign(controller, {
    start: starter(view, (next) => controller.begin(next)),
    /** Makes moves, and waits for storage to answer. */
    async play(...actions) {
      const { live } = controller.session;
      live.resume();
      for (const action of actions) live.act(action);
      await listSavedRuns();
      await listSavedRuns();
    },
  });
}

beforeEach(() => {
  release.mockClear();
  confirm.mockReset().mockResolvedValue(true);
  lockRun.mockReset().mockResolvedValue({ release });
  return deleteDB('recess');
});

afterEach(() => {
  for (const tab of tabs) tab.close();
  tabs = [];
  vi.restoreAllMocks();
});

describe('while a run loads', () => {
  /** Something happens after the tab has the lock and before it has read the run. */
  async function interrupted(interrupt) {
    await save({ id: 'old' });
    const tab = openTab();
    const { getAll } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementationOnce(function () {
      interrupt(tab);
      return getAll.call(this);
    });
    const before = await tab.open(null, true).then(listSavedRuns);
    return { tab, before };
  }

  test('a tab that is taken over does not play', async () => {
    const { tab } = await interrupted(() => lockRun.mock.lastCall[2]());
    expect(tab.session).toEqual({ is: 'blocked', obstacle: 'elsewhere' });
  });

  test('a page that is left lets go of the lock', async () => {
    const { tab } = await interrupted((tab) => tab.close());
    expect([tab.session.is, release.mock.calls.length]).toEqual(['closed', 1]);
  });

  test('a read that fails deals nothing, and can be tried again', async () => {
    const { tab, before } = await interrupted(() => {
      throw new DOMException('The disk is busy.', 'UnknownError');
    });
    expect([tab.session.obstacle, before.length]).toEqual(['unreadable', 1]);
    await tab.reopen();
    expect(tab.session.live.run.id).toBe('old');
  });

  test('a run that another tab saves before the lock comes is resumed', async () => {
    lockRun.mockImplementation(() => save({ id: 'other' }).then(() => ({ release })));
    const tab = openTab();
    await tab.open(null, true);
    expect(tab.session.live.run.id).toBe('other');
  });

  test('a run that is begun is the one that is played', async () => {
    await save({ id: 'old' });
    const tab = openTab();
    const next = { run: countingRun({ id: 'new' }), displaces: ['old'] };
    await Promise.all([tab.open(null, true), tab.begin(next)]);
    expect([tab.session.live.run.id, await savedIds()]).toEqual(['new', ['new']]);
  });
});

describe('slots', () => {
  const PLAYED = { log: { actions: [1], steps: [0, 0] } };

  test('a new run displaces the one in its own slot alone, and asks first', async () => {
    await save({ id: 'campaign', options: { goal: 99 }, ...PLAYED });
    const tab = openTab();
    await tab.start({ options: { goal: 10 } });
    await tab.play(1);
    const first = tab.session.live.run.id;
    expect([confirm.mock.calls, await savedIds()]).toEqual([[], ['campaign', first].sort()]);

    await tab.start({ options: { goal: 20 } });
    expect(confirm.mock.calls).toEqual([['run.discard']]);
    expect(await savedIds()).toEqual(['campaign', tab.session.live.run.id].sort());
    await tab.open('long', false);
    expect(tab.session.live.run.id).toBe('campaign');
  });

  test('a ranked try at a daily is not thrown away unasked, even before its first move', async () => {
    await save({ origin: 'daily' });
    confirm.mockResolvedValue(false);
    await openTab().start({ options: { goal: 10 } });
    expect([confirm.mock.calls, await savedIds()]).toEqual([[['run.discardDaily']], ['a']]);
  });

  test('a trial displaces nothing and is not saved', async () => {
    await save(PLAYED);
    const tab = openTab(viewOf({ ...counting, slot: ({ goal }) => (goal === 5 ? null : 'free') }));
    await tab.start({ options: { goal: 5 }, origin: 'practice' });
    await tab.play(1);
    expect([tab.session.live.state.total, await savedIds()]).toEqual([1, ['a']]);
  });
});

describe('a stale tab, with no lock to stop it', () => {
  async function twoTabs() {
    await save({});
    const [stale, other] = [openTab(), openTab()];
    await stale.open(null, false);
    await stale.play(1);
    await other.open(null, false);
    return { stale, other };
  }

  test.each([2, 'giveUp'])('cannot roll the save back by playing %s', async (action) => {
    const { stale, other } = await twoTabs();
    await other.play(1, 1, 1);
    await stale.play(action);
    await expect.poll(() => stale.session).toEqual({ is: 'blocked', obstacle: 'elsewhere' });
    expect([(await loadSavedRun('a')).run.log.steps.length, await records()]).toEqual([8, []]);
    await stale.reopen();
    expect(stale.session.live.state.total).toBe(4);
  });

  test.each([2, 'giveUp'])('cannot bring back a recorded run by playing %s', async (action) => {
    const { stale, other } = await twoTabs();
    await other.play(9);
    await stale.play(action);
    await expect.poll(() => stale.session.is).toBe('blocked');
    expect([await savedIds(), await records()]).toMatchObject([[], [{ result: 'won' }]]);
  });
});

test('a run under older rules goes on under them, on the newest board, and keeps its table', async () => {
  const older = { ...counting, upgradeState: (state) => ({ ...state, bonus: 0 }) };
  const newest = { ...counting, version: 2, table: () => ({ ...counting.table(), version: 2 }) };
  await save({});
  const tab = openTab(viewOf(older, newest));
  await tab.open(null, false);
  await tab.play(4, 'an action of the newest rules');
  expect(tab.session.live.state).toMatchObject({ total: 4, bonus: 0, holding: false });
  await tab.play(6);
  await tab.start({ options: { goal: 3 } });
  await tab.play(3);
  expect((await records()).map(({ version, tableKey }) => [version, tableKey]).sort()).toEqual([
    [1, 'counting/plain/any'],
    [2, 'counting/plain/any/2'],
  ]);
});

test('each of two players has a result of their own, which the tally counts', async () => {
  const tab = openTab(viewOf(race));
  await tab.start({ options: { goal: 9 }, names: ['Ada', 'Bo'] });
  await tab.play({ player: 0, action: 2 }, { player: 1, action: 9 });
  await tab.start({ options: { goal: 9 }, names: ['Ada', 'Bo'] });
  await tab.play(race.giveUp);
  expect(
    (await gatherFigures(EVERYTHING, { order: 'newest', isEndless: () => false })).tally,
  ).toEqual([
    ['Bo', { won: 1, lost: 1, drawn: 0 }],
    ['Ada', { won: 0, lost: 2, drawn: 0 }],
  ]);
});

test('progress keeps the best of all runs, discarded ones too', async () => {
  const tab = openTab();
  await tab.start({ options: { goal: 10 } });
  await tab.play(7);
  await tab.start({ options: { goal: 3 } });
  await tab.play(3);
  expect(await loadProgress('counting')).toEqual({ total: 7 });
});

test('a start records what an earlier visit finished, and leaves the rest under way', async () => {
  const finished = countingRun({ id: 'done', log: { actions: [5], steps: [0, 0, 0, 0] } });
  await new SavedRun(finished).save({}, true);
  await save({});
  await recordFinishedRuns([{ id: 'counting', view: async () => ({ default: viewOf(counting) }) }]);
  expect([await savedIds(), await records()]).toMatchObject([['a'], [{ id: 'done', score: 10 }]]);
});
