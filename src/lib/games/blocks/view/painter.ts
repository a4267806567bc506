import { LOCK_TICKS } from '../rules/falling';
import { COLUMNS, landing, VISIBLE_ROWS } from '../rules/field';
import { isModern } from '../rules/modes';
import { cellsOf, type Cell, type Shape } from '../rules/piece';
import type { Event, State } from '../rules/state';
import { flourishesFor, type Flourish } from './flourishes';
import { SHOWN_ROWS } from './layout';
import { BODY, COLOURS, TILE_UNITS, tileLayers } from './tile';

function drawSprite(
  size: number,
  shape: Shape,
  look: 'plain' | 'marked' | 'ghost',
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size;
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.scale(size / TILE_UNITS, size / TILE_UNITS);
  if (look === 'ghost') {
    const body = new Path2D(BODY);
    context.clip(body);
    context.fillStyle = `${COLOURS[shape]}26`;
    context.fill(body);
    context.strokeStyle = `${COLOURS[shape]}c0`;
    context.lineWidth = 2.5;
    context.stroke(body);
    return canvas;
  }
  for (const [path, fill] of tileLayers(shape, look === 'marked')) {
    context.fillStyle = fill;
    context.fill(new Path2D(path));
  }
  return canvas;
}

/** Draws the field. Tiles are copied whole onto whole device pixels, which keeps them sharp. */
export class Painter {
  #sprites = new Map<string, HTMLCanvasElement>();
  #size = 0;
  #flourishes: Flourish[] = [];

  celebrate(event: Event, tick: number): void {
    this.#flourishes.push(...flourishesFor(event, tick));
  }

  paint(
    context: CanvasRenderingContext2D,
    state: State,
    fraction: number,
    patterns: boolean,
  ): void {
    const { width, height } = context.canvas;
    const [across, up] = [width / COLUMNS, height / SHOWN_ROWS];
    const size = Math.floor(Math.min(across, up));
    if (size < 1) return;
    if (size !== this.#size) this.#sprites.clear();
    this.#size = size;

    const left = (x: number): number => Math.round(x * across);
    const top = (y: number): number => Math.round(height - (y + 1) * up);
    const stamp = (shape: Shape, [x, y]: Cell, ghost = false): void => {
      const look = ghost ? 'ghost' : patterns ? 'marked' : 'plain';
      const sprite = this.#sprites.get(shape + look) ?? drawSprite(size, shape, look);
      this.#sprites.set(shape + look, sprite);
      context.drawImage(sprite, left(x), top(y));
    };

    context.save();
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const line = Math.max(1, Math.round(size / 40));
    context.fillStyle = '#ffffff0f';
    for (let x = 1; x < COLUMNS; x++)
      context.fillRect(left(x), top(VISIBLE_ROWS - 1), line, height);
    for (let y = 0; y < VISIBLE_ROWS; y++) context.fillRect(0, top(y), width, line);

    const { field, falling, ending } = state;
    context.globalAlpha = ending === 'blockOut' || ending === 'lockOut' ? 0.55 : 1;
    for (let y = 0; y < SHOWN_ROWS; y++) {
      field[y].forEach((shape, x) => shape && stamp(shape, [x, y]));
    }

    // After these two endings the last piece is already part of the stack.
    if (ending !== 'lines' && ending !== 'lockOut') {
      const { piece } = falling;
      if (isModern(state.options) && !ending) {
        for (const cell of cellsOf(landing(field, piece))) stamp(piece.shape, cell, true);
      }
      // A resting piece dims as its lock delay runs out.
      context.globalAlpha = 1 - (0.45 * falling.lockTicks) / LOCK_TICKS;
      for (const cell of cellsOf(piece)) stamp(piece.shape, cell);
    }

    const now = state.ticks + fraction;
    this.#flourishes = this.#flourishes.filter(
      ({ born, ticks }) => !ending && state.ticks >= born && now < born + ticks,
    );
    context.setTransform(across, 0, 0, -up, 0, height);
    for (const { born, ticks, draw } of this.#flourishes) draw(context, (now - born) / ticks);
    context.restore();
  }
}
