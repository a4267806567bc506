import { turned, type Board, type Direction, type Point } from '../rules/board';

/** The room round the board for its frame, in cells. */
export const MARGIN = 0.35;
/** Turning must make cells this much larger to be worth showing a picture on its side. */
const WORTH_TURNING = 1.12;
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

export function isWorthTurning({ width, height }: Size, room: Size): boolean {
  return cellIn(room, height, width) > WORTH_TURNING * cellIn(room, width, height);
}

export function fitCamera(
  board: Size,
  canvas: Size,
  sideways = isWorthTurning(board, canvas),
): Camera {
  const [across, down] = sideways ? [board.height, board.width] : [board.width, board.height];
  const cell = cellIn(canvas, across, down);
  const left = (canvas.width - across * cell) / 2;
  return { cell, left, top: (canvas.height - down * cell) / 2, sideways };
}

/** The direction on the board that a key or a swipe means. */
export function boardDirection(camera: Camera, onScreen: Direction): Direction {
  return camera.sideways ? turned(onScreen, 1) : onScreen;
}

/** The cell under a point of the canvas, which may lie off the board. */
export function boardPoint(camera: Camera, board: Size, onCanvas: Point): Point {
  const x = Math.floor((onCanvas.x - camera.left) / camera.cell);
  const y = Math.floor((onCanvas.y - camera.top) / camera.cell);
  return camera.sideways ? { x: board.width - 1 - y, y: x } : { x, y };
}
