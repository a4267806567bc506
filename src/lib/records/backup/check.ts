import { ok, type Result } from '$lib/core/result';
import type { FindRules } from '$lib/core/verify';
import { checkEntry, leftOut, recordId, type Entry, type LeftOut } from './entries';
import type { OnProgress } from './export';
import { LISTS } from './format';
import { Holdings } from './merge';
import { rawEntries, surveyBackup, type FileProblem, type Source } from './read';

/** A transaction of this many holds up no game that is saving in another tab. */
const BATCH = 200;
const MAX_LISTED = 200;

/** An `id` names the entry's place in the backup. */
export type SoundEntry = Entry & { id: string };

/** A backup whose runs have been replayed, so that neither its preview nor its import need do so. */
export interface CheckedBackup {
  exported: number;
  /** Each is a list of `SoundEntry` as JSON, in a blob that the browser may move to disk. */
  batches: Blob[];
  /** Records that the device holds already, or that the file repeats. They are not replayed. */
  duplicates: number;
  leftOutCount: number;
  /** The first of them. */
  leftOut: LeftOut[];
}

/** Reads a file and proves each of its entries. It stores nothing. */
export async function checkBackup(
  findRules: FindRules,
  source: Source,
  onProgress: OnProgress = () => {},
): Promise<Result<CheckedBackup, FileProblem>> {
  const contents = await surveyBackup(source);
  if (!contents.ok) return contents;
  const { counts, exported } = contents.value;
  const total = LISTS.reduce((sum, list) => sum + counts[list], 0);
  const { recordIds } = await Holdings.load(findRules);
  const backup: CheckedBackup = {
    exported,
    batches: [],
    duplicates: 0,
    leftOutCount: 0,
    leftOut: [],
  };
  const sound: SoundEntry[] = [];
  let done = 0;

  for await (const raw of rawEntries(source)) {
    const checked = recordIds.has(recordId(raw) ?? '') ? null : await checkEntry(findRules, raw);
    if (!checked) {
      backup.duplicates++;
    } else if (checked.ok) {
      sound.push({ ...checked.value, id: `${raw.list} ${raw.number}` });
      if (checked.value.list === 'records') recordIds.add(checked.value.record.id);
    } else if (++backup.leftOutCount <= MAX_LISTED) {
      backup.leftOut.push(leftOut(raw, checked.problem));
    }
    if (++done % BATCH === 0 || done === total) {
      backup.batches.push(new Blob([JSON.stringify(sound.splice(0))]));
      onProgress(done / total);
    }
  }
  return ok(backup);
}
