import type { Entry, LeftOut } from './entries';

export const MAX_LISTED = 200;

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

/** One of so many equal stretches of a backup's entries, from 0, for workers that check side by side. */
export interface Part {
  index: number;
  of: number;
}

/** The parts of one backup, in order, as a whole. A record repeated across parts is found as it is imported. */
export function joinParts(parts: CheckedBackup[]): CheckedBackup {
  return parts.reduce((whole, part) => ({
    exported: whole.exported,
    batches: [...whole.batches, ...part.batches],
    duplicates: whole.duplicates + part.duplicates,
    leftOutCount: whole.leftOutCount + part.leftOutCount,
    leftOut: [...whole.leftOut, ...part.leftOut].slice(0, MAX_LISTED),
  }));
}
