import type { FindRules } from '$lib/core/verify';
import { database } from '../db/database';
import type { CheckedBackup, SoundEntry } from './checked';
import type { OnProgress } from './export';
import { LISTS, noCounts, type Counts } from './format';
import { Holdings, type Conflict, type Write } from './merge';

/** What an import did, or would do. */
export interface Report extends Omit<CheckedBackup, 'batches'> {
  added: Counts;
  /** Where the device's own was kept. An `id` names the entry of the backup. */
  conflicts: (Conflict & { id: string })[];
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
    // Requests run in order, and one that fails aborts the transaction, so none need be waited for.
    for (const write of writes) void Promise.allSettled(await write(tx));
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
  { batches, ...findings }: CheckedBackup,
  { preview = false, replace = [] }: ImportOptions = {},
  onProgress: OnProgress = () => {},
): Promise<Report> {
  const own = await Holdings.load(findRules);
  const report: Report = { ...findings, added: noCounts(), conflicts: [] };

  for (const [at, batch] of batches.entries()) {
    const entries: SoundEntry[] = JSON.parse(await batch.text());
    const writes: Write[] = [];
    for (const entry of entries) {
      const offer = own.consider(entry);
      if (!offer) {
        report.duplicates++;
      } else if (offer.conflict && !replace.includes(entry.id)) {
        report.conflicts.push({ ...offer.conflict, id: entry.id });
      } else {
        writes.push(offer.accept());
        report.added[entry.list]++;
      }
    }
    if (!preview) await store(writes);
    onProgress((at + 1) / batches.length);
  }
  return report;
}
