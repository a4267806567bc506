import type { Table } from '$lib/core/rules';

/** The history, filtered to one table. */
export function historyPath(game: string, { mode, level }: Table): `/history/?${string}` {
  return `/history/?${new URLSearchParams({ game, mode, level })}`;
}
