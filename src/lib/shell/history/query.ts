import type { Game } from '../contract/game';
import { findGame } from '../contract/games';
import type { Filter, Order } from '$lib/records/queries/history';

export const PAGE_ROWS = 20;

/** All that the history's URL says. */
export interface Query extends Filter {
  /** Null leaves it to the page: the ranking where there is one. */
  order: Order | null;
  rows: number | null;
}

export function parseQuery(games: Game[], search: URLSearchParams): Query {
  const game = findGame(games, search.get('game'))?.id ?? null;
  const mode = (game && search.get('mode')) || null;
  const order = search.get('order');
  const version = Number(search.get('version'));
  const rows = Number(search.get('rows'));
  return {
    game,
    mode,
    level: search.get('level') || null,
    version: Number.isInteger(version) && version > 1 ? version : null,
    name: search.get('name'),
    order: order === 'best' || order === 'newest' ? order : null,
    rows: Number.isInteger(rows) && rows > PAGE_ROWS ? rows : null,
  };
}

/** An address that asks for nothing shows the trophy board. */
export function isBlank(query: Query): boolean {
  return Object.values(query).every((value) => value === null);
}

export function makeQuery(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== null);
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
}
