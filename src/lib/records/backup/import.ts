import { ok, type Result } from '$lib/core/result';
import type { FindRules } from '$lib/core/verify';
import { database } from '../db/database';
import { checkEntry, leftOut, recordId, type LeftOut } from './entries';
import type { OnProgress } from './export';
import { LISTS, noCounts, type Counts } from './format';
import { Holdings, type Conflict, type Write } from './merge';
import { rawEntries, surveyBackup, type FileProblem, type Source } from './read';

/** A transaction of this many holds up no game that is saving in another tab. */
const BATCH = 200;
const MAX_LISTED = 200;

/** What an import did, or would do. */
export interface Report {
  exported: number;
  added: Counts;
  duplicates: number;
  /** Where the device's own was kept. An `id` names the entry of the backup. */
  conflicts: (Conflict & { id: string })[];
  leftOutCount: number;
  /** The first of them. */
  leftOut: LeftOut[];
}

export interface ImportOptions {
  /** Works everything out and stores nothing, so that a preview cannot differ from the import. */
  preview?: boolean;
  /** The ids of the conflicts in which the player chose the backup's side. */
  replace?: string[];
}

async function store(writes: Write[]): Promise<void> {
  const tx = (await database()).transaction([...LISTS, 'replays', 'savedLogs'], 'readwrite');
  const writeAll = async (): Promise<void> => {
    // In turn, as each may depend on those before it.
    for (const write of writes) await write(tx);
  };
  await Promise.all([tx.done, writeAll()]).catch((error: unknown) => {
    throw tx.error ?? error;
  });
}

/**
 * Adds what is missing, and replaces no work unasked. It stores a batch at a time, so an import that
 * is stopped leaves sound data, and the same file imported again adds the rest.
 */
export async function importBackup(
  findRules: FindRules,
  source: Source,
  { preview = false, replace = [] }: ImportOptions = {},
  onProgress: OnProgress = () => {},
): Promise<Result<Report, FileProblem>> {
  const contents = await surveyBackup(source);
  if (!contents.ok) return contents;
  const { counts, exported } = contents.value;
  const total = LISTS.reduce((sum, list) => sum + counts[list], 0);
  const own = await Holdings.load(findRules);
  const report: Report = {
    exported,
    added: noCounts(),
    duplicates: 0,
    conflicts: [],
    leftOutCount: 0,
    leftOut: [],
  };
  const writes: Write[] = [];
  let done = 0;

  async function finishBatch(): Promise<void> {
    const batch = writes.splice(0);
    if (!preview) await store(batch);
    onProgress(done / Math.max(1, total));
  }

  for await (const raw of rawEntries(source)) {
    const checked = own.recordIds.has(recordId(raw) ?? '')
      ? null
      : await checkEntry(findRules, raw);
    const offer = checked?.ok && own.consider(checked.value);
    const id = `${raw.list} ${raw.number}`;
    if (checked && !checked.ok) {
      if (++report.leftOutCount <= MAX_LISTED) report.leftOut.push(leftOut(raw, checked.problem));
    } else if (!checked || !offer) {
      report.duplicates++;
    } else if (offer.conflict && !replace.includes(id)) {
      report.conflicts.push({ ...offer.conflict, id });
    } else {
      writes.push(offer.accept());
      report.added[checked.value.list]++;
    }
    if (++done % BATCH === 0) await finishBatch();
  }
  await finishBatch();
  return ok(report);
}
