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

export function occupiedCells(board: Board): Cell[] {
  return board.slots.filter((cell) => isTile(board.cells[cell]));
}

export function countPairs(board: Board): number {
  return occupiedCells(board).length / 2;
}

export function copyBoard(board: Board): Board {
  return { ...board, cells: board.cells.slice() };
}
