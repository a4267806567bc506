import { wrap } from 'comlink';
import type { Archive } from './worker';

/**
 * Gives one job a worker of its own. Aborting ends the worker, which stops even a replay that would
 * never finish, and rejects.
 */
export async function withArchive<Value>(
  signal: AbortSignal,
  job: (archive: Archive) => Promise<Value>,
): Promise<Value> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener('error', reject);
    signal.addEventListener('abort', reject);
  });
  try {
    return await Promise.race([stopped, job(wrap<Archive>(worker))]);
  } finally {
    worker.terminate();
  }
}
