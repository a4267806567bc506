import type { FinalScore, Run } from '$lib/core/run';
import type { RunRecord } from '../record';

export const FORMAT = 'recess-backup';
export const VERSION = 2;
export const MAX_BACKUP_BYTES = 500_000_000;
/** Of arrays and objects within each other. The app itself writes fewer than ten. */
export const MAX_DEPTH = 64;

export const LISTS = ['records', 'saved', 'documents', 'settings', 'progress'] as const;
export type List = (typeof LISTS)[number];
export type Counts = Record<List, number>;

export function noCounts(): Counts {
  return { records: 0, saved: 0, documents: 0, settings: 0, progress: 0 };
}

/** A setting that describes this browser rather than the player, and so stays out of backups. */
export function isDeviceSetting(key: string): boolean {
  return key.startsWith('device.');
}

/** All else in a record follows from replaying its run; the outcome is here to be checked. */
export interface RecordEntry {
  date: number;
  outcome: FinalScore;
  run: Run;
}

export function recordEntry(record: RunRecord, run: Run): RecordEntry {
  const { date, result, score, ticks, penalty } = record;
  return { date, outcome: { result, score, ticks, penalty }, run };
}

type Batches = Iterable<unknown[]> | AsyncIterable<unknown[]>;

/** One entry a line. Each batch becomes a blob at once, which the browser may move to disk. */
export async function makeBackup(
  lists: Partial<Record<List, Batches>>,
  exported: number = Date.now(),
): Promise<Blob> {
  const parts: BlobPart[] = [`{"format":"${FORMAT}","version":${VERSION},"exported":${exported}`];
  for (const list of LISTS) {
    parts.push(`,\n"${list}":[`);
    let separator = '\n';
    for await (const batch of lists[list] ?? []) {
      if (batch.length === 0) continue;
      parts.push(new Blob([separator + batch.map((entry) => JSON.stringify(entry)).join(',\n')]));
      separator = ',\n';
    }
    parts.push('\n]');
  }
  return new Blob([...parts, '}\n'], { type: 'application/json' });
}
