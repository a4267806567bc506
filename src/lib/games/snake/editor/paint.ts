import { centreOf, stroke, type Brush } from '../board/brush';
import { angleOf } from '../board/expression';
import { paintGround } from '../board/ground';
import { ALARM, paintDoors } from '../board/sprites';
import { paintHead } from '../board/snake';
import {
  boardFromRows,
  cellsWith,
  DOWN,
  isFloor,
  LEFT,
  START,
  type Board,
  type Point,
} from '../rules/board';
import { survey } from '../rules/loops';
import type { MazeFault } from '../rules/maze';

/** Hatches the floor that the snake cannot get to, which shows where the way is cut. */
function paintUnreached(brush: Brush, board: Board): void {
  const reached = new Set(survey(board, board.tiles.indexOf(START)).reached);
  const strokes = [...board.tiles].map((_, cell) => {
    const { x, y } = centreOf(board, cell);
    return isFloor(board, cell) && !reached.has(cell) ? `M${x - 0.2} ${y + 0.2}l.4-.4` : '';
  });
  stroke(brush, strokes.join(''), ALARM, 0.08);
}

function paintBox(brush: Brush, { x, y }: Point, grown: number, colour: string): void {
  const box = new Path2D();
  box.roundRect(x - grown, y - grown, 1 + 2 * grown, 1 + 2 * grown, 0.2);
  stroke(brush, box, brush.palette.ground, 5 / brush.camera.cell);
  stroke(brush, box, colour, 3 / brush.camera.cell);
}

export function paintDraft(
  brush: Brush,
  rows: string[],
  faults: MazeFault[],
  cursor: Point | null,
): void {
  const board = boardFromRows(rows);
  paintGround(brush, board, { trimmed: false });
  if (faults.some(({ kind }) => kind === 'exitUnreachable')) paintUnreached(brush, board);
  paintDoors(brush, board, true);
  const angle = angleOf(brush.camera.sideways ? LEFT : DOWN);
  for (const cell of cellsWith(board, START)) {
    paintHead(brush, centreOf(board, cell), { angle, gaze: 0, mood: 'keen', mouth: 0, tongue: 0 });
  }
  for (const point of faults.flatMap(({ at }) => at)) paintBox(brush, point, 0.25, ALARM);
  if (cursor) paintBox(brush, cursor, 0, brush.palette.ink);
}
