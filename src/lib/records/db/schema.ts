import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';
import type { Log } from '$lib/core/log';
import type { Ghost, Run } from '$lib/core/run';
import type { RunRecord } from '../record';

/** A row that two tabs may both change. See `RowWriter`. */
export interface Revised {
  revision: string;
}

/** A run under way, without its log. */
export interface SavedRow extends Omit<Run, 'log' | 'ghost'>, Revised {
  moves: number;
  /** In milliseconds since 1970. */
  savedAt: number;
  /** True while it waits to be recorded. Missing where nobody has replayed it to see. */
  finished?: boolean;
}

/** What one save added to a run's log, and at which index of `actions` and of `steps`. */
export interface LogPiece extends Log {
  id: string;
  firstAction: number;
  firstStep: number;
}

/** A ghost never changes, so it is written once, ahead of the pieces of the log that races it. */
export interface GhostPiece {
  id: string;
  firstStep: -1;
  ghost: Ghost;
}

/** Something a game keeps besides runs, such as a maze. */
export interface DocumentRow {
  game: string;
  kind: string;
  id: string;
  value: unknown;
}

export interface SettingRow {
  key: string;
  value: unknown;
}

export interface ProgressRow {
  game: string;
  key: string;
  value: number;
}

export interface Stores extends DBSchema {
  records: {
    key: string;
    value: RunRecord;
    indexes: {
      byRank: [tableKey: string, standing: number, date: number];
      // The id ends each of these keys, so that a scan can go on from exactly where it stopped.
      byDate: [date: number, id: string];
      byGame: [game: string, date: number, id: string];
      byTable: [tableKey: string, date: number, id: string];
      byDay: [game: string, day: string];
      byRival: string;
      byName: string;
    };
  };
  replays: { key: string; value: Run };
  saved: { key: string[]; value: SavedRow; indexes: { only: string[] } };
  savedLogs: { key: [id: string, firstStep: number]; value: LogPiece | GhostPiece };
  documents: { key: string[]; value: DocumentRow & Revised; indexes: { only: string[] } };
  settings: { key: string[]; value: SettingRow & Revised; indexes: { only: string[] } };
  progress: { key: [game: string, key: string, value: number]; value: ProgressRow };
}

export type StoreName = StoreNames<Stores>;
export type Writing = IDBPTransaction<Stores, StoreName[], 'readwrite'>;
