import { pointOf, type Board, type Cell, type Direction, type Point } from '../rules/board';
import type { Art } from './art';
import type { Camera, Size } from './camera';
import type { Palette } from './palette';

/** What everything is painted with. The context measures in cells. */
export interface Brush {
  context: CanvasRenderingContext2D;
  camera: Camera;
  palette: Palette;
}

/** Makes the context's unit one cell, and its origin the board's top left corner. */
export function brushFor(
  context: CanvasRenderingContext2D,
  camera: Camera,
  board: Size,
  palette: Palette,
): Brush {
  context.translate(camera.left, camera.top);
  context.scale(camera.cell, camera.cell);
  if (camera.sideways) context.transform(0, -1, 1, 0, 0, board.width);
  context.lineCap = context.lineJoin = 'round';
  return { context, camera, palette };
}

export function centreOf(board: Board, cell: Cell): Point {
  const { x, y } = pointOf(board, cell);
  return { x: x + 0.5, y: y + 0.5 };
}

export function addCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

export function disc(
  { context }: Brush,
  x: number,
  y: number,
  radius: number,
  colour: string,
): void {
  context.beginPath();
  addCircle(context, x, y, radius);
  context.fillStyle = colour;
  context.fill();
}

export function fill({ context }: Brush, path: Path2D | string, colour: string): void {
  context.fillStyle = colour;
  context.fill(typeof path === 'string' ? new Path2D(path) : path);
}

export function stroke(
  { context }: Brush,
  path: Path2D | string,
  colour: string,
  width: number,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(typeof path === 'string' ? new Path2D(path) : path);
}

export function paintArt(brush: Brush, art: Art): void {
  for (const mark of art) {
    if (mark.stroke) stroke(brush, mark.d, mark.stroke, mark.width ?? 0);
    if (mark.fill) fill(brush, mark.d, mark.fill);
  }
}

/** Paints a drawing that faces right so that it faces `direction` on the board. */
export function paintFacing(brush: Brush, art: Art, at: Point, direction: Direction): void {
  const { context } = brush;
  context.save();
  context.translate(at.x, at.y);
  context.rotate(angleOf(direction));
  paintArt(brush, art);
  context.restore();
}

/** In radians, clockwise from the board's right. */
export function angleOf(direction: Direction): number {
  return ((direction - 1) * Math.PI) / 2;
}

export function ring(brush: Brush, radius: number, colour: string, width: number): void {
  const path = new Path2D();
  addCircle(path, 0, 0, radius);
  stroke(brush, path, colour, width);
}

/** Paints about a point, the right way up on the screen even where the board is turned. */
export function upright(
  { context, camera }: Brush,
  at: Point,
  scale: number,
  paint: () => void,
): void {
  context.save();
  context.translate(at.x, at.y);
  if (camera.sideways) context.rotate(Math.PI / 2);
  context.scale(scale, scale);
  paint();
  context.restore();
}

export function label({ context }: Brush, text: string, size: number, colour: string): void {
  context.save();
  // Browsers round, or refuse, a font smaller than a pixel, so the text is set large and shrunk.
  context.scale(size / 20, size / 20);
  context.font = '800 20px system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillStyle = colour;
  context.fillText(text, 0, 7);
  context.restore();
}

/** Small cells get larger apples and doors, so that they can be found at a glance. */
export function spriteScale({ camera }: Brush): number {
  return Math.max(1, Math.min(1.3, 17 / camera.cell));
}
