/**
 * Only a page that is served with these may share memory with its workers, whose scripts need them
 * too. They bar what Recess has no use for: other sites' files, and other sites' hold on its window.
 */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
