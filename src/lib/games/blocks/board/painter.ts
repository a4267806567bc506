import { LOCK_TICKS } from '../rules/falling';
import { COLUMNS, landing, VISIBLE_ROWS, type Tile } from '../rules/field';
import { isModern } from '../rules/modes';
import { cellsOf, type Cell } from '../rules/piece';
import type { State } from '../rules/state';
import { isRunning, type FieldAnimation } from './animations';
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

export type Paint = (state: State, animations: FieldAnimation[], fraction: number) => void;

/** Draws fields on a canvas of one size, and leaves it alone in the many frames that change nothing. */
export function createPainter(context: CanvasRenderingContext2D, patterns: boolean): Paint {
  const { width, height } = context.canvas;
  const size = Math.max(1, Math.floor(width / COLUMNS));
  const sprites: Record<string, HTMLCanvasElement> = {};
  const solid: Look = patterns ? 'marked' : 'plain';
  let lastSeen: unknown[] = [];

  /** On whole device pixels, which keeps a tile sharp. */
  function drawTile(tile: Tile, [x, y]: Cell, colour = COLOURS[tile], look = solid): void {
    const sprite = (sprites[look + tile + colour] ??= drawSprite(size, tile, look, colour));
    const top = height - ((y + 1) * height) / SHOWN_ROWS;
    context.drawImage(sprite, Math.round((x * width) / COLUMNS), Math.round(top));
  }

  function drawTiles(state: State): void {
    const { field, falling, ending, options, retry } = state;
    const { piece, lockTicks } = falling;
    const palette = paletteOf(state);
    context.globalAlpha = ending === 'blockOut' || ending === 'lockOut' ? 0.55 : 1;
    for (let y = 0; y < SHOWN_ROWS; y++) {
      field[y].forEach((tile, x) => tile && drawTile(tile, [x, y], colourIn(palette, tile)));
    }
    // After these two endings the last piece is already part of the stack.
    if (ending === 'lines' || ending === 'lockOut') return;

    if (isModern(options) && !ending) {
      for (const cell of cellsOf(landing(field, piece)))
        drawTile(piece.shape, cell, COLOURS[piece.shape], 'ghost');
    }
    for (const cell of retry ? cellsOf(retry.piece) : [])
      drawTile(piece.shape, cell, '#ffffff', 'ghost');
    // A resting piece dims as its lock delay runs out.
    context.globalAlpha = 1 - (0.45 * lockTicks) / LOCK_TICKS;
    for (const cell of cellsOf(piece)) drawTile(piece.shape, cell);
  }

  return (state, animations, fraction) => {
    const { field, falling, counts, ending } = state;
    const now = state.ticks + fraction;
    const running = ending ? [] : animations.filter((animation) => isRunning(animation, now));
    const seen = [
      field,
      falling.piece,
      falling.lockTicks,
      counts.pieces,
      ending,
      running.length && now,
    ];
    if (seen.every((part, index) => part === lastSeen[index])) return;
    lastSeen = seen;

    context.resetTransform();
    context.clearRect(0, 0, width, height);
    drawTiles(state);
    context.setTransform(width / COLUMNS, 0, 0, -height / SHOWN_ROWS, 0, height);
    for (const { from, ticks, draw } of running) draw(context, (now - from) / ticks);
  };
}
