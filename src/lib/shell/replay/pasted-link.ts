import { ok, refuse, type Result } from '$lib/core/result';

export type PasteProblem = { kind: 'noLink' | 'notShared' | 'cutShort' };

/** Mail and chat apps may wrap a link in one of their own, where it is escaped. */
const unescape = (text: string): string =>
  text.replace(/%(2[36F]|3[ADF])/gi, (sign) => decodeURIComponent(sign));

/**
 * Finds the first link to one of `pages`, such as `snake/maze`, and gives its address within the app.
 * Its host and base path are ignored, since a friend's copy of Recess may be served from anywhere.
 */
export function findLink(text: string, pages: string[]): Result<string, PasteProblem> {
  const page = `/(${pages.join('|')})(?:/(?:index\\.html)?)?(?![\\w/-])`;
  const links = [...unescape(text).matchAll(new RegExp(`${page}(\\?[!$-~]*)?(#[\\w-]+)?`, 'g'))];
  for (const [, path, query, fragment] of links) {
    // Whatever else the query holds was added on the way, to track the link.
    const record = /[?&](record=[\w-]+)/.exec(query ?? '')?.[1];
    const watch = /[?&]watch\b/.test(query ?? '') ? '?watch' : '';
    if (fragment) return ok(`/${path}/${watch}${fragment}`);
    if (record) return ok(`/${path}/?${record}`);
  }
  if (links.length > 0) return refuse({ kind: 'cutShort' });
  return refuse({ kind: /https?:\/\/|www\./i.test(text) ? 'notShared' : 'noLink' });
}
