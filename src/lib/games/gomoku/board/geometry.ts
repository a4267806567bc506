import { columnOf, rowOf, type Point } from '../rules/board';

/** The board is drawn in these units: so many from one line to the next. */
export const GAP = 40;
/** From the outer lines to the edge of the wood, with room for the coordinates. */
export const MARGIN = 41;
export const STONE_RADIUS = 19;

export interface Spot {
  x: number;
  y: number;
}

export function boardWidth(size: number): number {
  return (size - 1) * GAP + 2 * MARGIN;
}

export function lineOffset(index: number): number {
  return MARGIN + index * GAP;
}

export function spotOf(size: number, point: Point): Spot {
  return { x: lineOffset(columnOf(size, point)), y: lineOffset(rowOf(size, point)) };
}

function clampedPoint(size: number, column: number, row: number): Point {
  const clamp = (index: number): number => Math.min(size - 1, Math.max(0, index));
  return clamp(row) * size + clamp(column);
}

export function nearestPoint(size: number, { x, y }: Spot): Point {
  return clampedPoint(size, Math.round((x - MARGIN) / GAP), Math.round((y - MARGIN) / GAP));
}

/** A finger aiming at the same point twice rarely hits the same pixels, so that point grows a little. */
export function isSecondTap(size: number, previewed: Point, { x, y }: Spot): boolean {
  const centre = spotOf(size, previewed);
  return Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) < GAP * 0.68;
}

export function centrePoint(size: number): Point {
  return Math.floor(size / 2) * (size + 1);
}

export function starPoints(size: number): Point[] {
  const inset = size < 12 ? 2 : 3;
  const [near, middle, far] = [inset, (size - 1) / 2, size - 1 - inset];
  const lines = size === 19 ? [near, middle, far] : [near, far];
  const stars = lines.flatMap((row) => lines.map((column) => row * size + column));
  return [...new Set(size % 2 === 1 ? [...stars, centrePoint(size)] : stars)];
}

const KEY_STEPS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** Where a key takes the cursor, or null if it is not a key that moves it. */
export function pointAfterKey(size: number, from: Point, key: string): Point | null {
  const step = KEY_STEPS[key];
  return step
    ? clampedPoint(size, columnOf(size, from) + step[0], rowOf(size, from) + step[1])
    : null;
}
