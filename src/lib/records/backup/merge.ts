// What becomes of each entry of a backup, given what this device holds.
import * as v from 'valibot';
import { logLength } from '$lib/core/log';
import type { Run } from '$lib/core/run';
import type { FindRules } from '$lib/core/verify';
import { database, randomId, startingWith } from '../db/database';
import { addSavedRun, deleteSavedRun, listSavedRuns, loadSavedRun } from '../db/saved-runs';
import type { DocumentRow, Revised, SettingRow, Writing } from '../db/schema';
import { mergeProgress } from '../progress/progress';
import { EVERYTHING, scanRecords } from '../queries/history';
import { dailyOf } from '../standing';
import { canonical } from './canonical';
import { underWay, type Entry, type UnderWay } from './entries';

/** Something that the device and the backup both have, and differently. */
export type Conflict =
  | { list: 'saved'; game: string; ownMoves: number; backupMoves: number }
  | { list: 'documents'; game: string; title: string }
  | { list: 'settings'; key: string };

/** Gives the requests that change storage. It may wait for reads, as no closing page imports. */
export type Write = (tx: Writing) => unknown[] | Promise<unknown[]>;

export interface Offer {
  conflict?: Conflict;
  /** Counts the entry as held from now on, and gives the write that makes it so. */
  accept(): Write;
}

type Row = (DocumentRow | SettingRow) & Revised;
type EntryOf<List> = Extract<Entry, { list: List }>;

const keyOf = (row: DocumentRow | SettingRow): string[] =>
  'key' in row ? [row.key] : [row.game, row.kind, row.id];

const titled = v.object({ title: v.string() });

/** Whether `later` is the same run as `earlier`, at the same point or further on. */
function continues(later: Run, earlier: Run): boolean {
  const { actions, steps } = earlier.log;
  return (
    later.id === earlier.id &&
    steps.every((step, at) => step === later.log.steps[at]) &&
    canonical(actions) === canonical(later.log.actions.slice(0, actions.length))
  );
}

/** Fails the transaction if another tab has played on since the run was read. */
async function discard(tx: Writing, { id, log }: Run): Promise<unknown[]> {
  const row = await tx.objectStore('saved').get(startingWith(id));
  if (row && row.moves !== logLength(log)) {
    throw new DOMException('The run has changed.', 'ConstraintError');
  }
  return deleteSavedRun(tx, id);
}

/** For a run at a daily that turns out not to have been the first try. */
async function unrank(tx: Writing, id: string): Promise<unknown[]> {
  const [records, replays, saved] = [
    tx.objectStore('records'),
    tx.objectStore('replays'),
    tx.objectStore('saved'),
  ];
  const found = [records.get(id), replays.get(id), saved.get(startingWith(id))] as const;
  const [record, run, row] = await Promise.all(found);
  return [
    record && records.put({ ...record, origin: 'known', standing: undefined }),
    run && replays.put({ ...run, origin: 'known' }),
    row && saved.put({ ...row, origin: 'known' }),
  ];
}

/** What the device holds, kept up to date as entries are accepted, so that a preview needs no write. */
export class Holdings {
  /** A record that is damaged here, or has lost its replay, does not count: a backup mends it. */
  readonly recordIds = new Set<string>();
  readonly #firstTries = new Map<string, { id: string; date: number }>();
  readonly #underWay = new Map<string, UnderWay>();
  readonly #rows = new Map<string, Row>();
  readonly #progress = new Map<string, number>();

  static async load(findRules: FindRules): Promise<Holdings> {
    const [own, db] = [new Holdings(), await database()];
    const replays = new Set(await db.getAllKeys('replays'));
    for await (const batch of scanRecords(EVERYTHING)) {
      for (const { id, game, table, origin, date } of batch) {
        if (replays.has(id)) own.recordIds.add(id);
        if (origin === 'daily') own.#firstTries.set(dailyOf(game, table), { id, date });
      }
    }
    for (const { id, savedAt, finished } of await listSavedRuns()) {
      const saved = await loadSavedRun(id);
      if (!saved || saved === 'damaged') continue;
      const { run } = saved;
      const rules = await findRules(run.game, run.version);
      if (!rules || !v.is(rules.options, run.options)) continue;
      // A finished run that waits to be recorded is in nobody's way.
      const held = { ...underWay(rules, run), ...(finished && { slot: null }) };
      own.#underWay.set(id, held);
      if (run.origin !== 'daily') continue;
      const date = held.untouched ? Infinity : savedAt;
      own.#firstTries.set(dailyOf(run.game, held.table), { id, date });
    }
    for (const row of [...(await db.getAll('documents')), ...(await db.getAll('settings'))]) {
      own.#rows.set(canonical(keyOf(row)), row);
    }
    for (const { game, key, value } of await db.getAll('progress')) {
      own.#progress.set(canonical([game, key]), value);
    }
    return own;
  }

  /** Null if the entry has nothing that the device lacks. */
  consider(entry: Entry): Offer | null {
    if (entry.list === 'records') {
      return this.recordIds.has(entry.record.id) ? null : { accept: () => this.#addRecord(entry) };
    }
    if (entry.list === 'saved') return this.#considerSaved(entry);
    if (entry.list === 'progress') return this.#considerProgress(entry);
    return this.#considerRow(entry);
  }

  #addRecord({ record, run, progress }: EntryOf<'records'>): Write {
    const { id, game, table, origin, date } = record;
    this.recordIds.add(id);
    let later: string | undefined;
    if (origin === 'daily') {
      const first = this.#firstTries.get(dailyOf(game, table));
      const isFirst = !first || first.id === id || date < first.date;
      if (isFirst) this.#firstTries.set(dailyOf(game, table), { id, date });
      if (first?.id !== id) later = isFirst ? first?.id : id;
    }
    return (tx) => {
      const requests = [
        tx.objectStore('records').put(record),
        tx.objectStore('replays').put(run),
        ...mergeProgress(tx, game, progress),
      ];
      return later ? Promise.all(requests).then(() => unrank(tx, later)) : requests;
    };
  }

  #considerSaved(offered: UnderWay): Offer | null {
    const { run, table } = offered;
    // A run that was under way when the backup was made may have been finished since.
    if (this.recordIds.has(run.id)) return null;
    const inSlot = (held: UnderWay): boolean =>
      held.run.game === run.game && held.slot === offered.slot;
    const own = this.#underWay.get(run.id) ?? [...this.#underWay.values()].find(inSlot);
    if (own && (offered.untouched || continues(own.run, run))) return null;

    const accept = (): Write => {
      if (own) this.#underWay.delete(own.run.id);
      this.#underWay.set(run.id, offered);
      const daily = run.origin === 'daily' && dailyOf(run.game, table);
      const first = daily ? this.#firstTries.get(daily) : undefined;
      const spent = first && first.id !== run.id && first.id !== own?.run.id;
      if (daily && !spent) this.#firstTries.set(daily, { id: run.id, date: Infinity });
      return async (tx) => {
        // With nothing sound in its way, the run may still replace a damaged copy of itself.
        const removal = own ? await discard(tx, own.run) : deleteSavedRun(tx, run.id);
        return [
          ...removal,
          ...addSavedRun(tx, spent ? { ...run, origin: 'known' } : run, Date.now()),
        ];
      };
    };
    if (!own || own.untouched || continues(run, own.run)) return { accept };
    const [ownMoves, backupMoves] = [logLength(own.run.log), logLength(run.log)];
    return { accept, conflict: { list: 'saved', game: run.game, ownMoves, backupMoves } };
  }

  #considerProgress({ row: { game, key, value } }: EntryOf<'progress'>): Offer | null {
    const place = canonical([game, key]);
    if (value <= (this.#progress.get(place) ?? -Infinity)) return null;
    return {
      accept: () => {
        this.#progress.set(place, value);
        return (tx) => mergeProgress(tx, game, { [key]: value });
      },
    };
  }

  #considerRow({ list, row }: EntryOf<'documents' | 'settings'>): Offer | null {
    const key = keyOf(row);
    const own = this.#rows.get(canonical(key));
    if (own && canonical(own.value) === canonical(row.value)) return null;
    const accept = (): Write => {
      const next = { ...row, revision: randomId() };
      this.#rows.set(canonical(key), next);
      // If another tab has changed the row, nothing is deleted and the addition is refused.
      return (tx) => {
        const store = tx.objectStore(list);
        return [own && store.delete([...key, own.revision]), store.add(next)];
      };
    };
    if (!own) return { accept };
    if ('key' in row) return { accept, conflict: { list: 'settings', key: row.key } };
    const title = v.is(titled, own.value) ? own.value.title : '';
    return { accept, conflict: { list: 'documents', game: row.game, title } };
  }
}
