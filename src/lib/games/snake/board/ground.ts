import {
  ARROWS,
  cellsWith,
  DIRECTIONS,
  DOOR,
  isFloor,
  pointOf,
  START,
  type Board,
} from '../rules/board';
import { arrowArt } from './art';
import { centreOf, fill, paintFacing, stroke, upright, type Brush } from './brush';
import { MARGIN } from './camera';
import { edgeCells, shapesOf } from './outline';
import { mix } from './palette';
import { paintBurrow } from './sprites';

/** A solid wall, or a dotted line where the edges are open. */
function paintFrame(brush: Brush, board: Board): void {
  const { context, palette } = brush;
  const grown = (by: number): Path2D => {
    const path = new Path2D();
    path.roundRect(-by, -by, board.width + 2 * by, board.height + 2 * by, 0.2 + by);
    return path;
  };
  if (board.wraps) {
    context.setLineDash([0.01, 0.49]);
    stroke(brush, grown(MARGIN / 2), palette.wall.edge, 0.14);
    context.setLineDash([]);
  } else {
    fill(brush, grown(MARGIN - 0.05), palette.wall.fill);
    stroke(brush, grown(MARGIN - 0.05), palette.wall.edge, 0.08);
  }
  fill(brush, grown(0), palette.ground);
}

/** One-way cells, and the sills that show where the doors stood. */
function paintFloorMarks(brush: Brush, board: Board): void {
  const { context, palette } = brush;
  const shade = (cell: number): void => {
    const { x, y } = pointOf(board, cell);
    context.fillStyle = mix(palette.ground, palette.ink, 0.12);
    context.fillRect(x, y, 1, 1);
  };
  cellsWith(board, DOOR).forEach(shade);
  const arrow = arrowArt(mix(palette.ground, palette.ink, 0.7));
  for (const direction of DIRECTIONS) {
    for (const cell of cellsWith(board, ARROWS[direction])) {
      shade(cell);
      paintFacing(brush, arrow, centreOf(board, cell), direction);
    }
  }
}

/** Paints all that never moves. The editor shows every wall, where play trims a maze to its shape. */
export function paintGround(brush: Brush, board: Board, { trimmed = true } = {}): void {
  const { context, palette } = brush;
  const framed = edgeCells(board).some((cell) => isFloor(board, cell));
  const shapes = shapesOf(board, { trimmed: trimmed && !framed });
  if (framed) paintFrame(brush, board);
  else fill(brush, shapes.ground, palette.ground);

  context.save();
  context.clip(new Path2D(shapes.ground));
  context.fillStyle = palette.chequer;
  for (let cell = 0; cell < board.tiles.length; cell++) {
    const { x, y } = pointOf(board, cell);
    if ((x + y) % 2 === 1) context.fillRect(x, y, 1, 1);
  }
  paintFloorMarks(brush, board);
  const [shadowX, shadowY] = brush.camera.sideways ? [-0.16, 0] : [0, 0.16];
  context.translate(shadowX, shadowY);
  fill(brush, shapes.walls, '#00000030');
  context.restore();

  fill(brush, shapes.walls, palette.wall.fill);
  stroke(brush, shapes.walls, palette.wall.edge, Math.max(0.08, 1.25 / brush.camera.cell));
  const burrow = board.tiles.indexOf(START);
  if (burrow >= 0) upright(brush, centreOf(board, burrow), 1, () => paintBurrow(brush));
}
