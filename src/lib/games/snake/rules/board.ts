/** Clockwise from the top, so that a quarter turn adds one. */
export const DIRECTIONS = [0, 1, 2, 3] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const [UP, RIGHT, DOWN, LEFT] = DIRECTIONS;
export const DX = [0, 1, 0, -1] as const;
export const DY = [-1, 0, 1, 0] as const;

export function turned(direction: Direction, quarterTurns: number): Direction {
  return DIRECTIONS[(direction + quarterTurns + 4) % 4];
}

export function opposite(direction: Direction): Direction {
  return turned(direction, 2);
}

export const WALL = '#';
export const FLOOR = '.';
export const START = 'S';
export const EXIT = 'E';
/** Every door stays shut until every key is taken. */
export const KEY = 'K';
export const DOOR = 'D';
/** One-way cells, in the order of `DIRECTIONS`. */
export const ARROWS = '^>V<';
/** Where a beetle sets off: to the right, or downwards. */
export const BEETLE_ACROSS = 'H';
export const BEETLE_DOWN = 'I';
/** Each digit marks the two ends of one portal. */
export const PORTALS = '123456789';

const FLOORS = new Set([FLOOR, START, KEY, DOOR, ...ARROWS, BEETLE_ACROSS, BEETLE_DOWN]);
/** Every tile, as it goes between the brackets of a pattern. */
export const TILE_CLASS = '#.SE1-9KD>V<^HI';

export function isPortal(tile: string): boolean {
  return tile >= '1' && tile <= '9';
}

/** Cells are numbered row by row from the top left. */
export type Cell = number;
export const OUTSIDE: Cell = -1;

export interface Point {
  x: number;
  y: number;
}

export interface Board {
  width: number;
  height: number;
  /** One character a cell. */
  tiles: string;
  /** Whether leaving by one edge leads in by the opposite one. */
  wraps: boolean;
}

export function boardFromRows(rows: readonly string[], wraps = false): Board {
  return { width: rows[0].length, height: rows.length, tiles: rows.join(''), wraps };
}

export function rowsOf({ width, height, tiles }: Board): string[] {
  return Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width));
}

export function pointOf(board: Board, cell: Cell): Point {
  return { x: cell % board.width, y: Math.floor(cell / board.width) };
}

export function cellsWith(board: Board, tile: string): Cell[] {
  return [...board.tiles].flatMap((other, cell) => (other === tile ? [cell] : []));
}

/** Whether the snake can lie on a cell. It passes through portals, and never rests on one. */
export function isFloor(board: Board, cell: Cell): boolean {
  return FLOORS.has(board.tiles[cell]);
}

export function adjacent(board: Board, cell: Cell, direction: Direction): Cell {
  const { width, height } = board;
  const x = (cell % width) + DX[direction];
  const y = Math.floor(cell / width) + DY[direction];
  if (board.wraps) return ((y + height) % height) * width + ((x + width) % width);
  return x < 0 || y < 0 || x >= width || y >= height ? OUTSIDE : y * width + x;
}

function otherEnd({ tiles }: Board, portal: Cell): Cell {
  const first = tiles.indexOf(tiles[portal]);
  return first === portal ? tiles.lastIndexOf(tiles[portal]) : first;
}

/** Where one step leads: into a portal is out of its other end, in the same direction. */
export function neighbour(board: Board, cell: Cell, direction: Direction): Cell {
  let next = adjacent(board, cell, direction);
  while (next !== OUTSIDE && isPortal(board.tiles[next])) {
    next = adjacent(board, otherEnd(board, next), direction);
  }
  return next;
}

/** Whether a step between two cells would go against an arrow on either. */
export function isWrongWay({ tiles }: Board, from: Cell, to: Cell, direction: Direction): boolean {
  const against = ARROWS[opposite(direction)];
  return tiles[from] === against || tiles[to] === against;
}

/** The steps between two cells, were nothing in the way. */
export function stepsBetween({ width, height, wraps }: Board, a: Cell, b: Cell): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return wraps ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
}

export function onEdge({ width, height }: Board, cell: Cell): boolean {
  return cell < width || cell >= width * (height - 1) || (cell + 1) % width < 2;
}
