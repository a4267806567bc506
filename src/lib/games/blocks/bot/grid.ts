import { COLUMNS, type Field } from '../rules/field';
import { outline, type Piece } from '../rules/piece';

/** A field as one word a column, with a bit for each filled cell and the floor at bit 0. */
export type Grid = number[];

export function gridOf(field: Field): Grid {
  return Array.from({ length: COLUMNS }, (_, x) =>
    field.reduce((column, row, y) => (row[x] ? column | (1 << y) : column), 0),
  );
}

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

export function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Whether any empty cell has a filled one above it. */
export function hasHoles(grid: Grid): boolean {
  return grid.some((column) => (column & (column + 1)) !== 0);
}

export function withPiece(grid: Grid, piece: Piece): Grid {
  const after = grid.slice();
  for (const cell of outline(piece)) after[piece.x + cell[0]] |= 1 << (piece.y + cell[1]);
  return after;
}

/** A bit for each full row. */
export function fullRows(grid: Grid): number {
  let full = -1;
  for (let x = 0; x < COLUMNS; x++) full &= grid[x];
  return full;
}

/** Removes the full rows in place, and tells how many they were. */
export function clearRows(grid: Grid): number {
  let lines = 0;
  for (let full = fullRows(grid); full !== 0; lines++) {
    const below = (1 << (heightOf(full) - 1)) - 1;
    for (let x = 0; x < COLUMNS; x++) grid[x] = (grid[x] & below) | ((grid[x] >>> 1) & ~below);
    full &= below;
  }
  return lines;
}
