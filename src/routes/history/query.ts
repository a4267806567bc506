import { findGame } from '$lib/games/registry';
import type { Filter, Order } from '$lib/records/history';

export const PAGE_ROWS = 20;

/** All that the history's URL says. */
export interface Query extends Filter {
  /** Null leaves it to the page: the ranking where there is one. */
  order: Order | null;
  rows: number | null;
}

export function parseQuery(search: URLSearchParams): Query {
  const game = findGame(search.get('game') ?? '')?.id ?? null;
  const mode = (game && search.get('mode')) || null;
  const order = search.get('order');
  const rows = Number(search.get('rows'));
  return {
    game,
    mode,
    level: (mode && search.get('level')) || null,
    name: search.get('name'),
    order: order === 'best' || order === 'newest' ? order : null,
    rows: Number.isInteger(rows) && rows > PAGE_ROWS ? rows : null,
  };
}

export function makeQuery(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== null);
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
}
