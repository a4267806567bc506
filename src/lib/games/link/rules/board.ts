import type { Special } from './mechanics/mechanic';

/** An index into a board's cells. */
export type Cell = number;
export type Pair = [Cell, Cell];
/** A positive number that tells one tile from every other, and holds its kind in its low bits. */
export type Tile = number;

export const EMPTY = 0;
export const STONE = -1;
export const MAX_KINDS = 32;

export interface Board {
  width: number;
  height: number;
  /** Row by row, inside a margin of one empty cell, through which paths leave the board. */
  cells: (Tile | typeof EMPTY | typeof STONE)[];
  /** The cells that may hold a tile. The others are stones, holes and the margin. */
  slots: Cell[];
  /** The lines along which gravity pulls, each from its floor up. None without gravity. */
  lanes: Cell[][];
  /** What lies on a tile, such as ice. It slides with the tile, and stays put in a shuffle. */
  specials: Map<Cell, Special>;
}

type Grid = Pick<Board, 'width'>;

export function makeTile(kind: number, serial: number): Tile {
  return (serial + 1) * MAX_KINDS + kind;
}

export function kindOf(tile: Tile): number {
  return tile % MAX_KINDS;
}

export function isTile(content: number): boolean {
  return content > EMPTY;
}

export function areTwins(one: number, other: number): boolean {
  return isTile(one) && isTile(other) && kindOf(one) === kindOf(other);
}

/** How far apart two cells of one column are. */
export function rowStep({ width }: Grid): number {
  return width + 2;
}

/** Columns and rows count from 0, so the margin starts at -1. */
export function cellAt(grid: Grid, x: number, y: number): Cell {
  return (y + 1) * rowStep(grid) + x + 1;
}

export function columnOf(grid: Grid, cell: Cell): number {
  return (cell % rowStep(grid)) - 1;
}

export function rowOf(grid: Grid, cell: Cell): number {
  return Math.floor(cell / rowStep(grid)) - 1;
}

export function distance(grid: Grid, from: Cell, to: Cell): number {
  return (
    Math.abs(columnOf(grid, from) - columnOf(grid, to)) +
    Math.abs(rowOf(grid, from) - rowOf(grid, to))
  );
}

export function neighbours(grid: Grid, cell: Cell): Cell[] {
  return [cell - rowStep(grid), cell - 1, cell + 1, cell + rowStep(grid)];
}

export function occupiedCells(board: Board): Cell[] {
  return board.slots.filter((cell) => isTile(board.cells[cell]));
}

export function countPairs({ cells, slots }: Board): number {
  let tiles = 0;
  for (const cell of slots) if (isTile(cells[cell])) tiles++;
  return tiles / 2;
}

export function copyBoard(board: Board): Board {
  return { ...board, cells: board.cells.slice(), specials: new Map(board.specials) };
}

/** Moves what each cell of `from` holds, special and all, to the same place in `to`: the same cells in another order. */
export function moveTiles({ cells, specials }: Board, from: Cell[], to: Cell[]): void {
  const moved = from.map((cell) => ({ content: cells[cell], special: specials.get(cell) }));
  moved.forEach(({ content, special }, index) => {
    cells[to[index]] = content;
    if (special) specials.set(to[index], special);
    else specials.delete(to[index]);
  });
}

/** The same for boards that show the same pictures and specials in the same cells, and for no others. */
export function positionKey({ cells, slots, specials }: Board): string {
  const pictures = slots.map((cell) => (isTile(cells[cell]) ? kindOf(cells[cell]) + 1 : 0));
  const extras = [...specials].map(([cell, { name, count }]) => `${cell}${name}${count}`);
  return String.fromCharCode(...pictures) + extras.sort().join();
}

/** A board with no slots, stones or tiles yet. */
export function emptyBoard(width: number, height: number): Board {
  const cells = new Array<number>((width + 2) * (height + 2)).fill(EMPTY);
  return { width, height, cells, slots: [], lanes: [], specials: new Map() };
}
