import { LOCK_TICKS } from '../rules/falling';
import { COLUMNS, landing } from '../rules/field';
import { isModern } from '../rules/modes';
import { cellsOf, type Cell, type Shape } from '../rules/piece';
import type { Event, State } from '../rules/state';
import { flourishesFor, type Flourish } from './animations';
import { SHOWN_ROWS } from '../live/layout';
import { BODY, COLOURS, TILE_UNITS, tileLayers } from './tile';

type Look = 'plain' | 'marked' | 'ghost';

type Sprites = Record<Look, Partial<Record<Shape, HTMLCanvasElement>>>;

const noSprites = (): Sprites => ({ plain: {}, marked: {}, ghost: {} });

function drawSprite(size: number, shape: Shape, look: Look): HTMLCanvasElement {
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

/** Where the tiles go on a canvas, in whole device pixels, which keeps them sharp. */
interface Grid {
  size: number;
  left(x: number): number;
  top(y: number): number;
}

function gridOf({ width, height }: HTMLCanvasElement): Grid {
  return {
    size: Math.max(1, Math.floor(width / COLUMNS)),
    left: (x) => Math.round((x * width) / COLUMNS),
    top: (y) => Math.round(height - ((y + 1) * height) / SHOWN_ROWS),
  };
}

/** Draws the field, and leaves the canvas alone in the many frames where nothing has changed. */
export class Painter {
  #sprites = noSprites();
  #look: Look = 'plain';
  #flourishes: Flourish[] = [];
  #lastSeen: unknown[] = [];

  /** For a canvas that was wiped or resized, and for a change of look. */
  reset(patterns: boolean): void {
    this.#look = patterns ? 'marked' : 'plain';
    this.#sprites = noSprites();
    this.#lastSeen = [];
  }

  celebrate(event: Event, tick: number): void {
    this.#flourishes.push(...flourishesFor(event, tick));
  }

  paint(context: CanvasRenderingContext2D, state: State, fraction: number): void {
    const { falling, counts, ending, ticks } = state;
    const now = ticks + fraction;
    this.#flourishes = this.#flourishes.filter(
      (flourish) => !ending && ticks >= flourish.born && now < flourish.born + flourish.ticks,
    );
    const seen = [
      falling.piece,
      falling.lockTicks,
      counts.pieces,
      ending,
      this.#flourishes.length && now,
    ];
    if (seen.every((part, index) => part === this.#lastSeen[index])) return;
    this.#lastSeen = seen;

    const { width, height } = context.canvas;
    context.save();
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    this.#drawTiles(context, state);
    context.setTransform(width / COLUMNS, 0, 0, -height / SHOWN_ROWS, 0, height);
    for (const { born, ticks, draw } of this.#flourishes) draw(context, (now - born) / ticks);
    context.restore();
  }

  #drawTiles(context: CanvasRenderingContext2D, state: State): void {
    const grid = gridOf(context.canvas);
    const { field, falling, ending, options } = state;
    const stamp = (shape: Shape, [x, y]: Cell, look = this.#look): void => {
      const sprite = (this.#sprites[look][shape] ??= drawSprite(grid.size, shape, look));
      context.drawImage(sprite, grid.left(x), grid.top(y));
    };

    context.globalAlpha = ending === 'blockOut' || ending === 'lockOut' ? 0.55 : 1;
    for (let y = 0; y < SHOWN_ROWS; y++) {
      field[y].forEach((shape, x) => shape && stamp(shape, [x, y]));
    }
    // After these two endings the last piece is already part of the stack.
    if (ending === 'lines' || ending === 'lockOut') return;

    const { piece, lockTicks } = falling;
    if (isModern(options) && !ending) {
      for (const cell of cellsOf(landing(field, piece))) stamp(piece.shape, cell, 'ghost');
    }
    // A resting piece dims as its lock delay runs out.
    context.globalAlpha = 1 - (0.45 * lockTicks) / LOCK_TICKS;
    for (const cell of cellsOf(piece)) stamp(piece.shape, cell);
  }
}
