import * as v from 'valibot';
import { ok, type Result } from '$lib/core/result';
import { database, randomId, startingWith } from '../db/database';
import { addSavedRun, listSavedRuns } from '../db/saved-runs';
import type { Writing } from '../db/schema';
import { mergeProgress } from '../progress/progress';
import { EVERYTHING, scanRecords } from '../queries/history';
import type { FindRules } from '$lib/core/verify';
import { checkEntry, leftOut, recordId, type Entry, type LeftOut } from './entries';
import type { OnProgress } from './export';
import { LISTS, noCounts, type Counts } from './format';
import { rawEntries, surveyBackup } from './read';
import type { Contents, FileProblem, RawEntry, Source } from './read';

/** A transaction of this many holds up no game that is saving in another tab. */
const BATCH = 200;
const MAX_LISTED = 200;

export interface Preview extends Contents {
  /** How many of the file's records are here already. */
  duplicates: number;
}

export interface Report {
  added: Counts;
  duplicates: number;
  leftOutCount: number;
  /** The first of them. */
  leftOut: LeftOut[];
}

/** A record that is damaged here, or has lost its replay, does not count: a backup mends it. */
async function soundRecordIds(): Promise<Set<string>> {
  const replays = new Set(await (await database()).getAllKeys('replays'));
  const ids = new Set<string>();
  for await (const batch of scanRecords(EVERYTHING)) {
    for (const { id } of batch) if (replays.has(id)) ids.add(id);
  }
  return ids;
}

export async function previewBackup(source: Source): Promise<Result<Preview, FileProblem>> {
  const ids: string[] = [];
  const contents = await surveyBackup(source, (entry) => ids.push(recordId(entry) ?? ''));
  if (!contents.ok) return contents;
  const known = await soundRecordIds();
  return ok({ ...contents.value, duplicates: ids.filter((id) => known.has(id)).length });
}

type Fate = 'added' | 'duplicate' | 'conflict';

/** JSON with its keys in order, since a tool that re-indents a file may sort them too. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** The ids of this device's runs under way, by game and slot. */
async function takenSlots(findRules: FindRules): Promise<Map<string, string>> {
  const taken = new Map<string, string>();
  for (const { id, game, version, options } of await listSavedRuns()) {
    const rules = await findRules(game, version);
    if (rules && v.is(rules.options, options)) taken.set(`${game} ${rules.slot(options)}`, id);
  }
  return taken;
}

async function merge(tx: Writing, entry: Entry, slots: Map<string, string>): Promise<Fate> {
  if (entry.list === 'records') {
    await Promise.all([
      tx.objectStore('records').put(entry.record),
      tx.objectStore('replays').put(entry.run),
    ]);
    return 'added';
  }
  if (entry.list === 'progress') {
    const { game, key, value } = entry.row;
    const own = await tx.objectStore('progress').getAll(startingWith(game, key));
    if (own.some((row) => row.value >= value)) return 'duplicate';
    await Promise.all(mergeProgress(tx, game, { [key]: value }));
    return 'added';
  }
  if (entry.list === 'saved') {
    const { id, game } = entry.row;
    // A run that was under way when the backup was made may have been finished since.
    if ((await tx.objectStore('records').count(id)) > 0) return 'duplicate';
    const own = await tx.objectStore('saved').get(startingWith(id));
    if (own) return own.moves === entry.row.log.steps.length / 2 ? 'duplicate' : 'conflict';
    if (slots.has(`${game} ${entry.slot}`)) return 'conflict';
    await Promise.all(addSavedRun(tx, entry.row, Date.now()));
    return 'added';
  }
  const { row } = entry;
  const store = tx.objectStore(entry.list);
  const own = await store.get(
    'key' in row ? startingWith(row.key) : startingWith(row.game, row.kind, row.id),
  );
  if (own) return canonical(own.value) === canonical(row.value) ? 'duplicate' : 'conflict';
  await store.add({ ...row, revision: randomId() });
  return 'added';
}

/**
 * Adds what is missing and overwrites nothing. Each batch is stored whole or not at all, so an
 * import that is stopped leaves sound data, and the same file imported again adds the rest.
 */
export async function importBackup(
  findRules: FindRules,
  source: Source,
  onProgress: OnProgress = () => {},
): Promise<Result<Report, FileProblem>> {
  const contents = await surveyBackup(source);
  if (!contents.ok) return contents;
  const total = LISTS.reduce((sum, list) => sum + contents.value.counts[list], 0);
  const known = await soundRecordIds();
  const slots = await takenSlots(findRules);
  const report: Report = { added: noCounts(), duplicates: 0, leftOutCount: 0, leftOut: [] };
  let batch: { raw: RawEntry; entry: Entry }[] = [];
  let done = 0;

  function leaveOut(item: LeftOut): void {
    if (++report.leftOutCount <= MAX_LISTED) report.leftOut.push(item);
  }

  async function store(): Promise<void> {
    const tx = (await database()).transaction([...LISTS, 'replays', 'savedLogs'], 'readwrite');
    const mergeOne = async ({ raw, entry }: (typeof batch)[number]): Promise<void> => {
      const fate = await merge(tx, entry, slots);
      if (fate === 'added') report.added[entry.list]++;
      else if (fate === 'duplicate') report.duplicates++;
      else leaveOut(leftOut(raw, { kind: 'conflict' }));
    };
    // Records are known to be new. The rest go in turn, as each must see those before it.
    const records = batch.filter(({ entry }) => entry.list === 'records');
    const mergeRest = async (): Promise<void> => {
      for (const item of batch) if (item.entry.list !== 'records') await mergeOne(item);
    };
    await Promise.all([tx.done, ...records.map(mergeOne), mergeRest()]);
    batch = [];
    onProgress(done / Math.max(1, total));
  }

  for await (const raw of rawEntries(source)) {
    const id = recordId(raw);
    if (id !== null && known.has(id)) report.duplicates++;
    else {
      const checked = await checkEntry(findRules, raw);
      if (checked.ok) batch.push({ raw, entry: checked.value });
      else leaveOut(leftOut(raw, checked.problem));
      if (checked.ok && id !== null) known.add(id);
    }
    if (++done % BATCH === 0) await store();
  }
  await store();
  return ok(report);
}
