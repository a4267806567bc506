export const SHAPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Shape = (typeof SHAPES)[number];

/** Columns count from the left and rows from the bottom. */
export type Cell = readonly [x: number, y: number];

/** A shape and its rotation: 0 to 3 quarter turns clockwise from the way it lies flat. */
export interface Form {
  readonly shape: Shape;
  readonly rotation: number;
}

/** A form on the field, placed by the bottom left corner of the square that it turns in. */
export interface Piece extends Form {
  readonly x: number;
  readonly y: number;
}

const SQUARES: Record<Shape, string[]> = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};

function rotationsOf(square: string[]): Cell[][] {
  const last = square.length - 1;
  const flat = square.flatMap((row, top) =>
    [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, last - top]] : [])),
  );
  const clockwise = (cells: Cell[]): Cell[] => cells.map(([x, y]) => [y, last - x]);
  const rotations = [flat];
  for (let turn = 0; turn < 3; turn++) rotations.push(clockwise(rotations[turn]));
  return rotations;
}

const ROTATIONS = Object.fromEntries(SHAPES.map((shape) => [shape, rotationsOf(SQUARES[shape])]));

export function squareSize(shape: Shape): number {
  return SQUARES[shape].length;
}

/** The four cells of a form, within its square. */
export function outline({ shape, rotation }: Form): readonly Cell[] {
  return ROTATIONS[shape][rotation];
}

export function cellsOf(piece: Piece): Cell[] {
  return outline(piece).map(([x, y]) => [piece.x + x, piece.y + y]);
}

export function bottomRow(piece: Piece): number {
  return piece.y + Math.min(...outline(piece).map(([, y]) => y));
}

export function moved({ shape, rotation, x, y }: Piece, right: number, up: number): Piece {
  return { shape, rotation, x: x + right, y: y + up };
}
