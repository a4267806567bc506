import { isTile, neighbours, type Board, type Cell, type Pair } from '../board';
import type { MECHANICS } from '.';

export type SpecialName = keyof typeof MECHANICS;

/** One use of a mechanic on a board. Its `count` means what the mechanic says, such as layers of ice. */
export interface Special {
  readonly name: SpecialName;
  readonly count: number;
}

/** A pair that has just gone, as one mechanic sees it. Gravity has not pulled yet. */
export interface Turn {
  board: Board;
  pair: Pair;
  /** The cells of the pair that bore this mechanic's special. */
  taken: Cell[];
  /** Where its other specials lie, in the board's order. */
  cells: Cell[];
}

/** A kind of special tile. Deals, shuffles and hints prove their way through these hooks alone. */
export interface Mechanic {
  /** The count that a sign in a level's drawing stands for, if the sign is this mechanic's. */
  read(sign: string): number | undefined;
  /** Whether the tile under it cannot be picked. */
  holds?(count: number): boolean;
  /** Whether the tile's picture shows only while it is picked. */
  hides?: boolean;
  /** Whether its count is the number of moves within which the tile must go. */
  isDeadline?: boolean;
  /** Whether it stays even when a shuffle finds no way to win. Such a one must never be in the way. */
  lasts?: boolean;
  /** Changes the board, and returns the cells where there is something to see and hear. */
  afterMatch?(turn: Turn): Cell[];
}

/** A `read` for fixed signs. */
export function signs(counts: Record<string, number>): Mechanic['read'] {
  return (sign) => (Object.hasOwn(counts, sign) ? counts[sign] : undefined);
}

export function cellsWith({ specials }: Board, name: SpecialName): Cell[] {
  const cells = [...specials.keys()].filter((cell) => specials.get(cell)?.name === name);
  return cells.sort((a, b) => a - b);
}

export function countAt({ specials }: Board, cell: Cell): number {
  return specials.get(cell)?.count ?? 0;
}

export function setCount({ specials }: Board, cell: Cell, count: number): void {
  const special = specials.get(cell);
  if (special) specials.set(cell, { ...special, count });
}

export function isPlainTile({ cells, specials }: Board, cell: Cell): boolean {
  return isTile(cells[cell]) && !specials.has(cell);
}

/** Those beside the pair, and those with no tile left beside them, which no later pair could reach. */
export function shaken({ board, pair, cells }: Turn): Cell[] {
  return cells.filter((cell) => {
    const around = neighbours(board, cell);
    return around.some((at) => pair.includes(at)) || !around.some((at) => isTile(board.cells[at]));
  });
}
