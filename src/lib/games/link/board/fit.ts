import { columnOf, occupiedCells, rowOf, type Board, type Cell } from '../rules/board';
import type { Terms } from '../rules/terms';

export interface Size {
  width: number;
  height: number;
}

/** A cell's column and row as laid out on screen, from 0. */
export interface Spot {
  x: number;
  y: number;
}

/** How a board lies on the screen. */
export interface Fit {
  /** Whether the board's rows are shown as columns. */
  turned: boolean;
  columns: number;
  rows: number;
  /** In CSS pixels, as is the margin, in which paths run outside the board. */
  tile: Size;
  margin: number;
  /** The tiles and the margin around them. */
  size: Size;
}

const LARGEST_TILE = 120;
const THINNEST_MARGIN = 6;
/** A tile may be this much longer than it is wide, as a mahjong tile is, to be a bigger target. */
const MOST_STRETCH = 1.36;
/** Where the tiles draw a picture, more than this would distort it. */
export const PICTURE_STRETCH = 1.12;

/** In CSS pixels: a room with a side this short is a phone's. */
const PHONE = 520;

/**
 * The board's long side lies along the room's. One that is meant to be seen as it is drawn turns
 * only on a phone that is held the other way.
 */
export function isTurned(board: Size & Pick<Terms, 'drawnFor'>, room: Size): boolean {
  const crosswise = (board.width - board.height) * (room.width - room.height) < 0;
  if (!board.drawnFor) return crosswise;
  const heldOtherWay = board.drawnFor !== (room.height > room.width ? 'upright' : 'wide');
  return crosswise && heldOtherWay && Math.min(room.width, room.height) <= PHONE;
}

export function fitBoard(board: Size, turned: boolean, room: Size, stretch = MOST_STRETCH): Fit {
  const [columns, rows] = turned ? [board.height, board.width] : [board.width, board.height];
  const roughTile = Math.min(room.width / columns, room.height / rows, LARGEST_TILE);
  const margin = Math.max(THINNEST_MARGIN, Math.floor((roughTile - 30) * 0.35));
  const width = Math.min((room.width - 2 * margin) / columns, LARGEST_TILE);
  const height = Math.min((room.height - 2 * margin) / rows, LARGEST_TILE);
  const tile = {
    width: Math.floor(Math.min(width, height * stretch)),
    height: Math.floor(Math.min(height, width * stretch)),
  };
  const size = {
    width: columns * tile.width + 2 * margin,
    height: rows * tile.height + 2 * margin,
  };
  return { turned, columns, rows, tile, margin, size };
}

export function spotOf(board: Pick<Size, 'width'>, turned: boolean, cell: Cell): Spot {
  const [x, y] = [columnOf(board, cell), rowOf(board, cell)];
  return turned ? { x: y, y: x } : { x, y };
}

/** The cells that hold tiles, row by row as the screen shows them. */
export function readingOrder(board: Board, turned: boolean): (Spot & { cell: Cell })[] {
  return occupiedCells(board)
    .map((cell) => ({ cell, ...spotOf(board, turned, cell) }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The middle of a cell in pixels. The cells around the board are only as wide as the margin. */
export function centreOf({ columns, rows, tile, margin }: Fit, spot: Spot): Spot {
  const along = (index: number, count: number, size: number): number =>
    Math.min(Math.max(margin + (index + 0.5) * size, margin / 2), count * size + margin * 1.5);
  return { x: along(spot.x, columns, tile.width), y: along(spot.y, rows, tile.height) };
}
