import { database } from '../db/database';
import { listSavedRuns, loadSavedRun } from '../db/saved-runs';
import { parseRecord } from '../record';
import { isDeviceSetting, makeBackup, recordEntry, type RecordEntry } from './format';

const BATCH = 200;

/** Told how much is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface Exported {
  file: Blob;
  records: number;
  /** Records that are damaged or have lost their replay, and so are not in the file. */
  damaged: number;
}

async function readBatch(after: string | null): Promise<{ ids: string[]; entries: RecordEntry[] }> {
  const tx = (await database()).transaction(['records', 'replays']);
  const range = after === null ? null : IDBKeyRange.lowerBound(after, true);
  const rows = await tx.objectStore('records').getAll(range, BATCH);
  const ids = rows.map(({ id }) => id);
  if (ids.length === 0) return { ids, entries: [] };

  const runs = await tx.objectStore('replays').getAll(IDBKeyRange.bound(ids[0], ids.at(-1)));
  const runsById = new Map(runs.map((run) => [run.id, run]));
  const entries = rows.flatMap((row) => {
    const [record, run] = [parseRecord(row), runsById.get(row.id)];
    return record && run ? [recordEntry(record, run)] : [];
  });
  return { ids, entries };
}

export async function exportBackup(
  onProgress: OnProgress = () => {},
  now: number = Date.now(),
): Promise<Exported> {
  const db = await database();
  const total = await db.count('records');
  let read = 0;
  let written = 0;

  async function* records(): AsyncGenerator<RecordEntry[]> {
    let after: string | null = null;
    do {
      const { ids, entries } = await readBatch(after);
      read += ids.length;
      written += entries.length;
      onProgress(read / Math.max(1, read, total));
      yield entries;
      after = ids.length === BATCH ? ids[BATCH - 1] : null;
    } while (after !== null);
  }

  const saved = await Promise.all((await listSavedRuns()).map(({ id }) => loadSavedRun(id)));
  const [documents, settings] = await Promise.all([db.getAll('documents'), db.getAll('settings')]);
  const file = await makeBackup(
    {
      records: records(),
      saved: [saved.flatMap((loaded) => (loaded && loaded !== 'damaged' ? [loaded.run] : []))],
      documents: [documents.map(({ game, kind, id, value }) => ({ game, kind, id, value }))],
      settings: [
        settings.flatMap(({ key, value }) => (isDeviceSetting(key) ? [] : [{ key, value }])),
      ],
      progress: [await db.getAll('progress')],
    },
    now,
  );
  return { file, records: written, damaged: read - written };
}
