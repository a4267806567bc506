import { ok, type Result } from '$lib/core/result';
import type { FindRules } from '$lib/core/verify';
import { MAX_LISTED, type CheckedBackup, type Part, type SoundEntry } from './checked';
import { checkEntry, leftOut, recordId } from './entries';
import type { OnProgress } from './export';
import { LISTS } from './format';
import { Holdings } from './merge';
import { rawEntries, surveyBackup, type FileProblem, type Source } from './read';

/** A transaction of this many holds up no game that is saving in another tab. */
const BATCH = 200;

/** Reads a file and proves each of its entries, or those of one part. It stores nothing. */
export async function checkBackup(
  findRules: FindRules,
  source: Source,
  part: Part = { index: 0, of: 1 },
  onProgress: OnProgress = () => {},
): Promise<Result<CheckedBackup, FileProblem>> {
  const contents = await surveyBackup(source);
  if (!contents.ok) return contents;
  const { counts, exported } = contents.value;
  const total = LISTS.reduce((sum, list) => sum + counts[list], 0);
  const [from, to] = [part.index, part.index + 1].map((at) => Math.floor((total * at) / part.of));
  const { recordIds } = await Holdings.load(findRules);
  const backup: CheckedBackup = {
    exported,
    batches: [],
    duplicates: 0,
    leftOutCount: 0,
    leftOut: [],
  };
  const sound: SoundEntry[] = [];
  let passed = 0;

  for await (const raw of rawEntries(source)) {
    if (++passed <= from) continue;
    if (passed > to) break;
    const checked = recordIds.has(recordId(raw) ?? '') ? null : await checkEntry(findRules, raw);
    if (!checked) {
      backup.duplicates++;
    } else if (checked.ok) {
      sound.push({ ...checked.value, id: `${raw.list} ${raw.number}` });
      if (checked.value.list === 'records') recordIds.add(checked.value.record.id);
    } else if (++backup.leftOutCount <= MAX_LISTED) {
      backup.leftOut.push(leftOut(raw, checked.problem));
    }
    if (passed % BATCH === 0 || passed === to) {
      backup.batches.push(new Blob([JSON.stringify(sound.splice(0))]));
      onProgress((passed - from) / (to - from));
    }
  }
  return ok(backup);
}
