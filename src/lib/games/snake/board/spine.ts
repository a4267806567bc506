import { DIRECTIONS, DX, DY, type Board, type Direction, type Point } from '../rules/board';
import { bodyCells } from '../rules/snake';
import type { Snake } from '../rules/state';
import { centreOf } from './brush';

/** A cell that the snake runs through. */
interface Joint extends Point {
  into: Direction;
  out: Direction;
}

/** The snake's centre line. A place on it is a distance in cells, whole at the centre of a joint. */
export interface Spine {
  joints: Joint[];
  tail: number;
  head: number;
}

/** The snake `progress` of the way through its last step. Past 1, it slides into where its head is. */
export function spineOf(board: Board, snake: Snake, progress: number): Spine {
  const body = bodyCells(snake);
  const cells = snake.vacated === null ? body : [snake.vacated, ...body];
  const last = cells.length - 1;
  const leaving = (index: number): Direction =>
    index === last ? snake.heading : DIRECTIONS[snake.leftBy[cells[index]]];
  const joints = cells.map((cell, index) => ({
    ...centreOf(board, cell),
    into: leaving(Math.max(0, index - 1)),
    out: leaving(index),
  }));
  const head = Math.max(0, last - 1 + Math.min(1, progress));
  const tail = snake.vacated === null ? Math.max(0, progress - 1) : progress;
  return { joints, tail: Math.min(tail, head), head };
}

/** A point `offset` cells past a joint's centre, on the curve that rounds its bend. */
function pointNear(spine: Spine, index: number, offset: number): Point {
  const { x, y, into, out } = spine.joints[index];
  // The ends turn on the very centre of a cell, so a bend tightens as either of them nears it.
  const radius = Math.max(0, Math.min(0.5, spine.head - index, index - spine.tail));
  const onCurve = Math.abs(offset) < radius;
  const before = onCurve ? -((radius - offset) ** 2) / (4 * radius) : Math.min(0, offset);
  const after = onCurve ? (radius + offset) ** 2 / (4 * radius) : Math.max(0, offset);
  return { x: x + DX[into] * before + DX[out] * after, y: y + DY[into] * before + DY[out] * after };
}

export function pointAt(spine: Spine, place: number): Point {
  const index = Math.round(place);
  return pointNear(spine, index, place - index);
}

/** The line between two places, broken where it goes through a portal or over an edge. */
export function pathOf(spine: Spine, from: number, to: number): Path2D {
  const path = new Path2D();
  let pen: Point | undefined;
  for (let index = Math.round(from); index <= Math.round(to); index++) {
    const first = Math.max(-0.5, from - index);
    const last = Math.min(0.5, to - index);
    const start = pointNear(spine, index, first);
    if (start.x !== pen?.x || start.y !== pen.y) path.moveTo(start.x, start.y);
    const pieces = spine.joints[index].into === spine.joints[index].out ? 1 : 6;
    for (let piece = 1; piece <= pieces; piece++) {
      pen = pointNear(spine, index, first + ((last - first) * piece) / pieces);
      path.lineTo(pen.x, pen.y);
    }
  }
  return path;
}

/** Where the head is: in two places while it passes through a portal or over an edge. */
export function headPoints(spine: Spine): Point[] {
  const index = Math.floor(spine.head);
  const leaving = pointNear(spine, index, spine.head - index);
  if (index === spine.head) return [leaving];
  const arriving = pointNear(spine, index + 1, spine.head - index - 1);
  const apart = Math.hypot(arriving.x - leaving.x, arriving.y - leaving.y) > 0.5;
  return apart ? [leaving, arriving] : [leaving];
}
