import type { Table } from '$lib/core/rules';

/** The history, filtered to one table. */
export function historyPath(game: string, { mode, level, version }: Table): `/history/?${string}` {
  const search = new URLSearchParams({ game, mode, level });
  if (version > 1) search.set('version', String(version));
  return `/history/?${search}`;
}
