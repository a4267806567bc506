import {
  ARROWS,
  BEETLE_ACROSS,
  BEETLE_DOWN,
  boardFromRows,
  cellsWith,
  DOOR,
  KEY,
  pointOf,
  EXIT,
  FLOOR,
  isPortal,
  onEdge,
  PORTALS,
  rowsOf,
  START,
  WALL,
  type Board,
  type Point,
} from '../rules/board';

export const TOOLS = [
  'wall',
  'floor',
  'start',
  'exit',
  'portal',
  'key',
  'door',
  'arrow',
  'beetle',
] as const;
export type Tool = (typeof TOOLS)[number];

/** The tools that leave a trail when they are dragged. */
export const TRAILING: Tool[] = ['wall', 'floor', 'door'];

/** Drawing over one of a tool's tiles gives the next, which turns an arrow or a beetle. */
const TILES: Record<Tool, string> = {
  wall: WALL,
  floor: FLOOR,
  start: START,
  exit: EXIT,
  portal: PORTALS,
  key: KEY,
  door: DOOR,
  arrow: ARROWS,
  beetle: BEETLE_ACROSS + BEETLE_DOWN,
};

export function emptyRoom(width: number, height: number): string[] {
  const solid = WALL.repeat(width);
  const hollow = WALL + FLOOR.repeat(width - 2) + WALL;
  return [solid, ...Array<string>(height - 2).fill(hollow), solid];
}

/** The portal that lacks its second end, or else the first unused one. */
function nextPortal(board: Board): string | undefined {
  const withEnds = (ends: number): string | undefined =>
    [...PORTALS].find((portal) => cellsWith(board, portal).length === ends);
  return withEnds(1) ?? withEnds(0);
}

export function draw(rows: string[], tool: Tool, { x, y }: Point): string[] {
  const board = boardFromRows(rows);
  const old = rows[y]?.[x];
  const tile =
    tool === 'portal'
      ? nextPortal(board)
      : TILES[tool][(TILES[tool].indexOf(old) + 1) % TILES[tool].length];
  if (!old || !tile || (tool === 'portal' && isPortal(old))) return rows;

  const tiles = [...board.tiles];
  // A maze has one start and one exit, so placing either moves it, and mends the wall it leaves.
  for (const cell of tile === START || tile === EXIT ? cellsWith(board, tile) : []) {
    tiles[cell] = onEdge(board, cell) ? WALL : FLOOR;
  }
  tiles[y * board.width + x] = tile;
  return rowsOf({ ...board, tiles: tiles.join('') });
}

/** Every cell from one point to another, with no diagonal gap for the snake to look through. */
export function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const points = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    points.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return points;
}

/** Adds or removes items just inside the last, which keeps a maze's outer wall and its exit. */
function stretch<Item>(items: Item[], length: number, filler: Item): Item[] {
  const added = Array<Item>(Math.max(0, length - items.length)).fill(filler);
  return [...items.slice(0, Math.min(length, items.length) - 1), ...added, ...items.slice(-1)];
}

function stretched(rows: string[], width: number, height: number): string[] {
  const solidOrFloor = (tile: string): string => (tile === FLOOR ? FLOOR : WALL);
  const widened = rows.map((row, y) => {
    const isEdge = y === 0 || y === rows.length - 1;
    return stretch([...row], width, isEdge ? solidOrFloor(row[row.length - 1]) : FLOOR).join('');
  });
  const bottom = widened[widened.length - 1];
  const filler =
    solidOrFloor(bottom[0]) + FLOOR.repeat(width - 2) + solidOrFloor(bottom[width - 1]);
  return stretch(widened, height, filler);
}

/** Puts a start or an exit that was cut off on the nearest cell that is left. */
function rescue(rows: string[], before: string[], tool: 'start' | 'exit'): string[] {
  const [old, board] = [boardFromRows(before), boardFromRows(rows)];
  const lost = old.tiles.indexOf(TILES[tool]);
  if (lost < 0 || board.tiles.includes(TILES[tool])) return rows;
  const inward = (at: number, side: number, newSide: number): number =>
    at === side - 1 ? newSide - 1 : Math.min(at, newSide - 2);
  const from = pointOf(old, lost);
  const [x, y] = [inward(from.x, old.width, board.width), inward(from.y, old.height, board.height)];
  const away = (point: Point): number => Math.hypot(point.x - x, point.y - y);
  const [nearest] = [...board.tiles]
    .flatMap((tile, cell) => (tile === START || tile === EXIT ? [] : [pointOf(board, cell)]))
    .sort((a, b) => away(a) - away(b));
  return draw(rows, tool, nearest);
}

export function resize(rows: string[], width: number, height: number): string[] {
  return rescue(rescue(stretched(rows, width, height), rows, 'start'), rows, 'exit');
}

/** The tool that draws a tile. */
export function toolOf(tile: string): Tool {
  return TOOLS.find((tool) => TILES[tool].includes(tile)) ?? 'floor';
}
