import { proxy } from 'comlink';
import { ok, type Result } from '$lib/core/result';
import { joinParts, type CheckedBackup } from '$lib/records/backup/checked';
import type { OnProgress } from '$lib/records/backup/export';
import type { FileProblem } from '$lib/records/backup/read';
import { withArchive } from './client';

/** About a thousand records. Fewer are checked before another worker has warmed up. */
const BYTES_A_WORKER = 2_000_000;
/** Each worker reads the whole file, so more would gain little for their memory. */
const MOST_WORKERS = 4;

/** Checks a backup. Replaying is most of an import's time, so a large file is shared among the cores. */
export async function checkFile(
  signal: AbortSignal,
  file: Blob,
  onProgress: OnProgress,
): Promise<Result<CheckedBackup, FileProblem>> {
  const wanted = Math.ceil(file.size / BYTES_A_WORKER) || 1;
  const of = Math.min(wanted, navigator.hardwareConcurrency, MOST_WORKERS);
  const done = new Array<number>(of).fill(0);
  const results = await Promise.all(
    done.map((_, index) => {
      const onPartProgress = proxy((share: number) => {
        done[index] = share;
        onProgress(done.reduce((sum, each) => sum + each) / of);
      });
      return withArchive(signal, (archive) =>
        archive.checkBackup(file, { index, of }, onPartProgress),
      );
    }),
  );
  const parts: CheckedBackup[] = [];
  for (const result of results) {
    if (!result.ok) return result;
    parts.push(result.value);
  }
  return ok(joinParts(parts));
}
