import {
  DIRECTIONS,
  DX,
  DY,
  EXIT,
  isPortal,
  onEdge,
  turned,
  WALL,
  type Board,
  type Direction,
  type Point,
} from '../rules/board';

type Region = (x: number, y: number) => boolean;

/** The corner of a cell at which its top, right, bottom or left side ends, going clockwise. */
const SIDE_ENDS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];
const ROUNDING = 0.42;

/** Walks round a region with it on the right hand, from one side of one cell, noting each corner. */
function trace(inside: Region, x: number, y: number, side: Direction, seen: Set<string>): Point[] {
  const corners: Point[] = [];
  while (!seen.has(`${x} ${y} ${side}`)) {
    seen.add(`${x} ${y} ${side}`);
    const along = turned(side, 1);
    const corner = { x: x + SIDE_ENDS[side][0], y: y + SIDE_ENDS[side][1] };
    if (!inside(x + DX[along], y + DY[along])) {
      corners.push(corner);
      side = along;
      continue;
    }
    x += DX[along];
    y += DY[along];
    if (inside(x + DX[side], y + DY[side])) {
      corners.push(corner);
      x += DX[side];
      y += DY[side];
      side = turned(side, -1);
    }
  }
  return corners;
}

function rounded(corners: Point[]): string {
  const towards = (from: Point, to: Point): string =>
    `${from.x + ROUNDING * Math.sign(to.x - from.x)} ${from.y + ROUNDING * Math.sign(to.y - from.y)}`;
  const curves = corners.map((corner, index) => {
    const before = corners[(index + corners.length - 1) % corners.length];
    const after = corners[(index + 1) % corners.length];
    return `${towards(corner, before)}Q${corner.x} ${corner.y} ${towards(corner, after)}`;
  });
  return `M${curves.join('L')}Z`;
}

/** An SVG path, in cells, round the cells that pass `test`, with every corner rounded. */
export function outline({ width, height }: Board, test: (cell: number) => boolean): string {
  const inside: Region = (x, y) =>
    x >= 0 && y >= 0 && x < width && y < height && test(y * width + x);
  const seen = new Set<string>();
  let path = '';
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (const side of inside(x, y) ? DIRECTIONS : []) {
        if (inside(x + DX[side], y + DY[side]) || seen.has(`${x} ${y} ${side}`)) continue;
        path += rounded(trace(inside, x, y, side, seen));
      }
    }
  }
  return path;
}

/** The solid wall round a maze, beyond the layer that faces inwards. Unpainted, it gives a maze its shape. */
function surroundings(board: Board): Set<number> {
  const { width, height, tiles } = board;
  const around = (cell: number): number[] =>
    [-1, 0, 1].flatMap((dy) =>
      [-1, 0, 1].flatMap((dx) => {
        const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
        return x < 0 || y < 0 || x >= width || y >= height ? [] : [y * width + x];
      }),
    );
  const buried = (cell: number): boolean => around(cell).every((other) => tiles[other] === WALL);
  const found = new Set(edgeCells(board).filter(buried));
  for (const cell of found) for (const other of around(cell).filter(buried)) found.add(other);
  return found;
}

export function edgeCells(board: Board): number[] {
  return [...Array(board.tiles.length).keys()].filter((cell) => onEdge(board, cell));
}

export function shapesOf(board: Board, { trimmed = true } = {}): { ground: string; walls: string } {
  const beyond = trimmed ? surroundings(board) : new Set();
  // A door or a portal in the outer wall is set into it, so the wall shows no gap.
  const isWall = (cell: number, tile = board.tiles[cell]): boolean =>
    tile === WALL || (onEdge(board, cell) && (tile === EXIT || isPortal(tile)));
  return {
    ground: outline(board, (cell) => !beyond.has(cell)),
    walls: outline(board, (cell) => isWall(cell) && !beyond.has(cell)),
  };
}
