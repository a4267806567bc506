/** The file that the build writes beside the service worker. */
export const OFFLINE_LIST = 'offline.json';

/** What offline play needs of one release. */
export interface OfflineList {
  version: string;
  /** Each file's hash, by its path from the app's root. A page is named by its folder. */
  files: Record<string, string>;
}

/** What a page tells a service worker. Pages of older releases send these too, so never rename one. */
export type PageMessage =
  /** The player accepts the release that is waiting. */
  | { type: 'SKIP_WAITING' }
  /** A page of this release is running. */
  | { type: 'STARTED'; version: string }
  /** Look whether the offline copy is whole, fetch what it lacks, and report. */
  | { type: 'VERIFY' };

/** A service worker's report on its offline copy. */
export interface CopyReport {
  version: string;
  status: 'preparing' | 'ready' | 'failed';
}
