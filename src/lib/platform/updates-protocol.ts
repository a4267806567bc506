/** One build of the app, as its service worker knows it. */
export interface Release {
  /** A hash of every built file. Each page carries it too, in `<meta name="release">`. */
  version: string;
  /** What offline play needs, relative to the app's root. A page is named by its folder. */
  files: string[];
  /** For each page, the one among `files` that stands in for it. */
  pages: Record<string, string>;
}

/** What a page tells the service worker. `SKIP_WAITING` is workbox-window's own word. */
export type PageMessage = { type: 'SKIP_WAITING' } | { type: 'STARTED'; version: string };
