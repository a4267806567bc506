import { LOCK_TICKS } from '../rules/falling';
import { COLUMNS, landing, VISIBLE_ROWS, type Tile } from '../rules/field';
import { isModern } from '../rules/modes';
import { cellsOf, SHAPES, type Cell, type Piece } from '../rules/piece';
import type { State } from '../rules/state';
import { colourIn, paletteOf } from './palettes';
import { BODY, COLOURS, TILE_UNITS, tileLayers } from './tile';

/** One row above the field is shown too, so that a piece is whole as it enters. */
export const SHOWN_ROWS = VISIBLE_ROWS + 1;
/** The board's border on both sides together, in CSS pixels. */
export const BORDERS = 4;

type Look = 'plain' | 'marked' | 'ghost';

function drawSprite(size: number, tile: Tile, look: Look, colour: string): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size;
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.scale(size / TILE_UNITS, size / TILE_UNITS);
  if (look === 'ghost') {
    const body = new Path2D(BODY);
    context.clip(body);
    context.fillStyle = `${colour}26`;
    context.fill(body);
    context.strokeStyle = `${colour}c0`;
    context.lineWidth = 2.5;
    context.stroke(body);
    return canvas;
  }
  for (const [path, fill] of tileLayers(tile, look === 'marked', colour)) {
    context.fillStyle = fill;
    context.fill(new Path2D(path));
  }
  return canvas;
}

export type Paint = (state: State) => void;

const isSame = (seen: unknown[], last: unknown[]): boolean =>
  seen.every((part, index) => part === last[index]);

/** Draws fields on a canvas of one size. It redraws only what has changed: the stack, the piece or neither. */
export function createPainter(context: CanvasRenderingContext2D, patterns: boolean): Paint {
  const { width, height } = context.canvas;
  const size = Math.max(1, Math.floor(width / COLUMNS));
  const sprites: Record<string, HTMLCanvasElement> = {};
  const solid: Look = patterns ? 'marked' : 'plain';
  let lastStack: unknown[] = [];
  let lastPiece: unknown[] = [];
  /** Where the piece and its outlines are drawn. */
  let loose: Cell[] = [];

  // On whole device pixels, which keeps a tile sharp.
  const left = (x: number): number => Math.round((x * width) / COLUMNS);
  const top = (y: number): number => Math.round(height - ((y + 1) * height) / SHOWN_ROWS);
  context.resetTransform();

  function drawTile(tile: Tile, [x, y]: Cell, colour: string, look: Look): void {
    const sprite = (sprites[look + tile + colour] ??= drawSprite(size, tile, look, colour));
    context.drawImage(sprite, left(x), top(y), size, Math.min(size, top(y - 1) - top(y)));
  }

  function drawStack(state: State): void {
    const { field, ending } = state;
    const palette = paletteOf(state);
    context.clearRect(0, 0, width, height);
    context.globalAlpha = ending === 'blockOut' || ending === 'lockOut' ? 0.55 : 1;
    for (let y = 0; y < SHOWN_ROWS; y++) {
      field[y].forEach((tile, x) => tile && drawTile(tile, [x, y], colourIn(palette, tile), solid));
    }
  }

  function erasePiece(): void {
    for (const [x, y] of loose) context.clearRect(left(x), top(y), size, top(y - 1) - top(y));
  }

  function drawPiece({
    field,
    falling: { piece, lockTicks },
    ending,
    options,
    retry,
  }: State): void {
    const draw = (place: Piece, colour: string, look: Look): void => {
      for (const cell of cellsOf(place)) {
        drawTile(piece.shape, cell, colour, look);
        loose.push(cell);
      }
    };
    loose = [];
    // After these two endings the last piece is already part of the stack.
    if (ending === 'lines' || ending === 'lockOut') return;

    context.globalAlpha = 1;
    if (isModern(options) && !ending) draw(landing(field, piece), COLOURS[piece.shape], 'ghost');
    if (retry) draw(retry.piece, '#ffffff', 'ghost');
    // A resting piece dims as its lock delay runs out.
    context.globalAlpha = 1 - (0.45 * lockTicks) / LOCK_TICKS;
    draw(piece, COLOURS[piece.shape], solid);
  }

  // A sprite costs most when it is first drawn, which is better done now than as its piece enters.
  for (const shape of SHAPES) {
    for (const look of [solid, 'ghost'] as const) drawTile(shape, [0, 0], COLOURS[shape], look);
  }

  return (state) => {
    const { field, falling, counts, ending } = state;
    const stack = [field, counts.pieces, ending];
    const piece = [falling.piece, falling.lockTicks];
    if (!isSame(stack, lastStack)) drawStack(state);
    else if (!isSame(piece, lastPiece)) erasePiece();
    else return;
    drawPiece(state);
    [lastStack, lastPiece] = [stack, piece];
  };
}
