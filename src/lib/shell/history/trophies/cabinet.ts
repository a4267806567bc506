import type { Table } from '$lib/core/rules';
import { MOST_STARS, parOf, starredTables, starsOf, type Scale } from '$lib/core/stars';
import type { Trophy } from '$lib/records/queries/trophies';

/** A table's place on the trophy board, played or not. */
export interface Place {
  table: Table;
  trophy?: Trophy;
  /** Null where the table has no par. */
  stars: number | null;
}

/** One game's part of the trophy board. */
export interface Cabinet {
  /** The grid's columns, each as one of its tables. */
  columns: Table[];
  /** The modes that come in difficulties, with a gap where one lacks a column's. */
  rows: { table: Table; places: (Place | undefined)[] }[];
  /** Modes without difficulties, mazes and custom tables. */
  others: Place[];
  stars: number;
  mostStars: number;
}

/** More would not fit a phone. */
const MOST_COLUMNS = 4;

const distinct = (places: Place[], part: 'mode' | 'level'): Table[] =>
  places
    .map(({ table }) => table)
    .filter((table, at, all) => all.findIndex((it) => it[part] === table[part]) === at);

/** A table that has no record yet. What it ranks by is not known, and no name depends on it. */
export function unplayedTable({ mode, level }: Pick<Table, 'mode' | 'level'>): Table {
  return { mode, level, version: 1, by: 'score' };
}

export function hasDifficulties(scale: Scale, mode: string): boolean {
  return ['easy', 'hard'].every((level) => parOf(scale, { mode, level }));
}

/** Lays out one game's trophies: every table with stars, and any other that has been played. */
export function arrangeCabinet(scale: Scale, trophies: Trophy[]): Cabinet {
  const starred = starredTables(scale).map(({ mode, level }): Place => {
    const [trophy] = trophies
      .filter(({ table }) => table.mode === mode && table.level === level)
      .sort((a, b) => b.table.version - a.table.version);
    const table = trophy?.table ?? unplayedTable({ mode, level });
    return { table, trophy, stars: (trophy?.best && starsOf(scale, table, trophy.best)) ?? 0 };
  });
  const unstarred = trophies
    .filter((trophy) => !starred.some((place) => place.trophy === trophy))
    .sort((a, b) => b.last.date - a.last.date)
    .map((trophy): Place => ({
      table: trophy.table,
      trophy,
      // A player's own level may bring a par of its own.
      stars: trophy.best?.table.par ? starsOf(scale, trophy.best.table, trophy.best) : null,
    }));

  const size = ({ table }: Place): number => Object.keys(scale.pars[table.mode] ?? {}).length;
  const grid = starred.filter(
    (place) => hasDifficulties(scale, place.table.mode) && size(place) <= MOST_COLUMNS,
  );
  const columns = distinct(grid, 'level');
  const rows = distinct(grid, 'mode').map((row) => ({
    table: row,
    places: columns.map(({ level }) =>
      grid.find(({ table }) => table.mode === row.mode && table.level === level),
    ),
  }));

  // Of a long series, such as the mazes or a ladder, the next one is invitation enough.
  const rest = starred.filter((place) => !grid.includes(place));
  const next = distinct(
    rest.filter(({ trophy }) => !trophy),
    'mode',
  );
  const shown = rest
    .filter(({ table, trophy }) => trophy || next.includes(table))
    .sort((a, b) => size(a) - size(b));

  return {
    columns,
    rows,
    others: [...shown, ...unstarred],
    stars: starred.reduce((sum, { stars }) => sum + (stars ?? 0), 0),
    mostStars: starred.length * MOST_STARS,
  };
}
