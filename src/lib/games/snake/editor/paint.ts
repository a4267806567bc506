import { angleOf, centreOf, stroke, type Brush } from '../board/brush';
import { ALARM } from '../board/art';
import { paintGround } from '../board/ground';
import { paintGateways } from '../board/sprites';
import { paintHead } from '../board/snake';
import { paintMazeThings } from '../board/things';
import {
  boardFromRows,
  cellsWith,
  DOWN,
  isFloor,
  KEY,
  START,
  type Board,
  type Point,
} from '../rules/board';
import type { MazeFault } from '../rules/maze';
import { reach } from '../rules/reach';
import { beetlesOf } from '../rules/twists/beetles';

/** Hatches the floor that the snake cannot get to, which shows where the way is cut. */
function paintUnreached(brush: Brush, board: Board): void {
  const reached = reach(board, board.tiles.indexOf(START));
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
  paintGateways(brush, board, true);
  paintMazeThings(
    brush,
    board,
    { keys: cellsWith(board, KEY), beetles: beetlesOf(board) },
    { shut: true },
  );
  const angle = angleOf(DOWN);
  for (const cell of cellsWith(board, START)) {
    paintHead(brush, brush.palette.snake, centreOf(board, cell), {
      angle,
      gaze: 0,
      mood: 'keen',
      mouth: 0,
      tongue: 0,
    });
  }
  for (const point of faults.flatMap(({ at }) => at)) paintBox(brush, point, 0.25, ALARM);
  if (cursor) paintBox(brush, cursor, 0, brush.palette.ink);
}
