/**
 * Only a page that is served with these may share memory with its workers, whose scripts need them
 * too. They bar what Recess has no use for: other sites' files, and other sites' hold on its window.
 */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Isolation is not enough: WebKit on Linux grants it, and still has no shared memory. */
export function canShareMemory(): boolean {
  return globalThis.crossOriginIsolated && typeof SharedArrayBuffer !== 'undefined';
}
