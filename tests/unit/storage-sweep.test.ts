// One scripted visit, made again and again with its nth call to storage failing.
import * as v from 'valibot';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { counting, countingRun } from '$lib/core/testing/counting';
import { createRandom, nextInt } from '$lib/core/random';
import { emptyDatabase } from './empty-database';

vi.mock('$lib/shell/saves/run-lock', () => ({ lockRun: async () => ({ release() {} }) }));
vi.mock('$lib/ui/overlays/question.svelte', () => ({ confirm: async () => true }));
vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
vi.stubGlobal('navigator', {});
vi.stubGlobal('document', { hidden: false });

const view = { rules: counting, versions: [counting], defaults: { goal: 5 }, pace: 'turns' };
const CAMPAIGN = {
  id: 'campaign',
  options: { goal: 99 },
  log: { actions: [7], steps: [0, 0, 0, 0] },
};
const FINISHED = { id: 'finished', options: { goal: 7 }, log: { actions: [7], steps: [0, 0] } };
const REQUESTS = ['get', 'getAll', 'count', 'openCursor', 'add', 'put', 'delete'];
const ERRORS = ['UnknownError', 'QuotaExceededError', 'AbortError'];

/** The app as a new page has it, with nothing in memory. */
async function openPage() {
  vi.resetModules();
  const modules = await Promise.all([
    import('$lib/platform/settings.svelte'),
    import('$lib/records/db/database'),
    import('$lib/records/db/documents'),
    import('$lib/records/db/row-writer'),
    import('$lib/records/db/saved-runs'),
    import('$lib/records/queries/progress'),
    import('$lib/shell/live/run-controller.svelte'),
    import('$lib/shell/saves/restore'),
    import('$lib/shell/saves/saves.svelte'),
    import('$lib/shell/setup/start'),
  ]);
  const app = Object.assign({}, ...modules);
  return {
    ...app,
    notes: app.documentStore('counting', 'note', v.string()),
    colour: app.setting('colour', v.string(), 'none'),
    /** Waits until storage has answered all that was asked of it. */
    async settle() {
      for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
    },
  };
}

/** Makes the visits before and after, in which nothing fails. */
const sound = await openPage();

async function earlierVisit(app = sound) {
  await new app.SavedRun(countingRun(CAMPAIGN)).save({ total: 14 });
  await new app.SavedRun(countingRun(FINISHED)).save({}, true);
  await app.notes.add('old', 'kept');
  await new app.RowWriter('settings', ['size']).put({ key: 'size', value: 'large' });
}

/** Continues the campaign, plays a short run through, and keeps a note and a choice. */
async function visit(app, tell) {
  app.onSettingFailure(tell);
  await app.loadSettings().catch(() => {});
  await app.recordFinishedRuns([{ id: 'counting', view: async () => ({ default: view }) }]);

  const controller = new app.RunController(view);
  async function play(...actions) {
    if (controller.session.is === 'blocked') return tell();
    for (const action of actions) {
      controller.session.live.resume();
      // A tick passes, so the clock's save is still under way when the move's begins.
      vi.advanceTimersByTime(20);
      controller.session.live.act(action);
      await app.settle();
      if (app.unsavedRuns().length > 0) tell();
    }
  }
  await controller.open('long', true);
  await play(1, 2);
  await app.starter(view, (next) => controller.begin(next))({ options: { goal: 5 } });
  await play(2, 3);
  controller.close();

  await app.notes.add('new', 'added').catch(tell);
  app.colour.value = 'red';
  await app.settle();
  app.retryUnsaved();
  await app.settle();
}

/** What the next start finds. */
async function stored(app = sound) {
  await app.recordFinishedRuns([{ id: 'counting', view: async () => ({ default: view }) }]);
  const db = await app.database();
  const [records, settings] = await Promise.all([db.getAll('records'), db.getAll('settings')]);
  return {
    campaign: (await app.loadSavedRun('campaign')).run.log.actions,
    scores: records.map(({ score }) => score).sort(),
    notes: (await app.notes.all()).map(({ value }) => value),
    settings: ['size', 'colour'].map((name) => settings.find(({ key }) => key === name)?.value),
    total: (await app.loadProgress('counting')).total,
  };
}

/** Makes the nth call fail, and gives a function that counts the calls so far. */
function failCall(n) {
  const random = createRandom(n);
  let calls = 0;
  function intercept(owner, method) {
    const real = owner[method];
    vi.spyOn(owner, method).mockImplementation(function (...values) {
      if (++calls !== n) return real.apply(this, values);
      const transaction = this.transaction ?? this.objectStore?.transaction;
      // A request fails either at once or when its transaction is aborted.
      if (transaction instanceof IDBTransaction && nextInt(random, 2) === 0) {
        queueMicrotask(() => transaction._abort('UnknownError'));
        return real.apply(this, values);
      }
      throw new DOMException('Failed on purpose.', ERRORS[nextInt(random, ERRORS.length)]);
    });
  }
  intercept(IDBFactory.prototype, 'open');
  intercept(IDBDatabase.prototype, 'transaction');
  intercept(IDBIndex.prototype, 'count');
  for (const method of REQUESTS) intercept(IDBObjectStore.prototype, method);
  return () => calls;
}

async function visitFailingAt(n) {
  vi.clearAllTimers();
  await emptyDatabase();
  await earlierVisit();
  const app = await openPage();
  const tell = vi.fn();
  const count = failCall(n);
  await visit(app, tell);
  const calls = count();
  vi.restoreAllMocks();
  return { calls, told: tell.mock.calls.length > 0, after: await stored() };
}

afterEach(() => vi.restoreAllMocks());

test('whichever call to storage fails, nothing older is lost, nor anything new in silence', async () => {
  // A failed transaction rejects several of idb's promises, and the app awaits only the first.
  const echoes = [];
  const onEcho = (error) => echoes.push(error);
  process.on('unhandledRejection', onEcho);
  onTestFinished(() => process.off('unhandledRejection', onEcho));

  const clean = await visitFailingAt(0);
  expect(clean.told).toBe(false);
  expect(clean.after).toEqual({
    campaign: [7, 1, 2],
    scores: [5, 7],
    notes: ['added', 'kept'],
    settings: ['large', 'red'],
    total: 17,
  });

  let warnings = 0;
  for (let n = 1; n <= clean.calls; n++) {
    const { told, after } = await visitFailingAt(n);
    const where = `call ${n} of ${clean.calls}`;
    expect(clean.after.campaign.join(), where).toMatch(new RegExp(`^${after.campaign.join()}`));
    expect(after.campaign[0], where).toBe(7);
    expect(after.scores, where).toContain(7);
    expect(after.notes, where).toContain('kept');
    expect(after.settings[0], where).toBe('large');
    expect(after.total, where).toBeGreaterThanOrEqual(14);
    if (told) warnings++;
    else expect(after, where).toEqual(clean.after);
  }
  expect(echoes.filter((error) => !(error instanceof DOMException))).toEqual([]);
  // The rest were mended by a second try, or were reads that nothing hung on.
  expect(warnings).toBeGreaterThan(20);
}, 120_000);
