import { turned, type Board, type Direction, type Point } from '../rules/board';

/** The room round the board for its frame, in cells. */
export const MARGIN = 0.35;
/** Turning must make cells this much larger to be worth showing a board on its side. */
const WORTH_TURNING = 1.12;
/**
 * The cell, in CSS pixels, below which a board may be turned. A built-in maze is a picture, and stays
 * upright while it can be played so. A player's drawing always does.
 */
const TURNED_BELOW = { field: Infinity, picture: 13.5, drawing: 0 };
const LARGEST_CELL = 64;

/** Where a board lies on a canvas, in CSS pixels. */
export interface Camera {
  cell: number;
  left: number;
  top: number;
  /** Whether the board is shown a quarter turn anticlockwise, so the snake sets off upwards. */
  sideways: boolean;
}

export type Size = Pick<Board, 'width' | 'height'>;

function cellIn(room: Size, across: number, down: number): number {
  return Math.min(
    LARGEST_CELL,
    room.width / (across + 2 * MARGIN),
    room.height / (down + 2 * MARGIN),
  );
}

export function isWorthTurning(
  { width, height }: Size,
  room: Size,
  kind: keyof typeof TURNED_BELOW = 'field',
): boolean {
  const cell = cellIn(room, width, height);
  return cell < TURNED_BELOW[kind] && cellIn(room, height, width) > WORTH_TURNING * cell;
}

export function fitCamera(board: Size, canvas: Size, sideways = false): Camera {
  const [across, down] = sideways ? [board.height, board.width] : [board.width, board.height];
  const cell = cellIn(canvas, across, down);
  const left = (canvas.width - across * cell) / 2;
  return { cell, left, top: (canvas.height - down * cell) / 2, sideways };
}

/** The direction on the board that a key or a swipe means. */
export function boardDirection(camera: Camera, onScreen: Direction): Direction {
  return camera.sideways ? turned(onScreen, 1) : onScreen;
}

/** On a board that is not turned, the cell under a point of the canvas. It may lie off the board. */
export function boardPoint({ left, top, cell }: Camera, { x, y }: Point): Point {
  return { x: Math.floor((x - left) / cell), y: Math.floor((y - top) / cell) };
}

/** Where a point of the canvas lies on the board, in cells. */
export function placeOnBoard(camera: Camera, board: Size, { x, y }: Point): Point {
  const [across, down] = [(x - camera.left) / camera.cell, (y - camera.top) / camera.cell];
  return camera.sideways ? { x: board.width - down, y: across } : { x: across, y: down };
}
