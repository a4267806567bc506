import { COLUMNS } from '../rules/field';
import { cellsOf, type Piece } from '../rules/piece';
import type { Event } from '../rules/state';
import { COLOURS } from './tile';

/** It runs on the run's clock, so a pause holds it still. */
export interface FieldAnimation {
  /** The tick at which it begins, and how many it lasts. */
  from: number;
  ticks: number;
  /** Draws in cells, with y up, as `age` goes from 0 to 1. */
  draw(context: CanvasRenderingContext2D, age: number): void;
}
type Drawing = Omit<FieldAnimation, 'from'>;

function trail(piece: Piece, rows: number): Drawing {
  const tops = new Map<number, number>();
  for (const [x, y] of cellsOf(piece)) tops.set(x, Math.max(y + 1, tops.get(x) ?? 0));
  return {
    ticks: 12,
    draw(context, age) {
      const length = Math.min(rows, 9) * (1 - age);
      const fade = context.createLinearGradient(0, piece.y + 2, 0, piece.y + 2 + length);
      fade.addColorStop(0, COLOURS[piece.shape]);
      fade.addColorStop(1, `${COLOURS[piece.shape]}00`);
      context.fillStyle = fade;
      context.globalAlpha = 0.35 * (1 - age);
      for (const [x, top] of tops) context.fillRect(x, top, 1, length);
    },
  };
}

function flash(piece: Piece): Drawing {
  return {
    ticks: 10,
    draw(context, age) {
      context.fillStyle = '#fff';
      context.globalAlpha = 0.5 * (1 - age);
      for (const [x, y] of cellsOf(piece)) context.fillRect(x + 0.05, y + 0.05, 0.9, 0.9);
    },
  };
}

/** A cleared row flashes, closes to a line, and throws off sparks. */
function burst(row: number, colour: string): Drawing {
  const sparks = Array.from({ length: COLUMNS * 2 }, (_, index) => ({
    x: (index + Math.random()) / 2,
    across: Math.random() * 3 - 1.5,
    up: Math.random() * 5,
  }));
  return {
    ticks: 30,
    draw(context, age) {
      const open = Math.max(0, 1 - age * 2.2);
      context.fillStyle = '#fff';
      context.globalAlpha = 0.9 * open;
      context.fillRect(0, row + (1 - open) / 2, COLUMNS, open);
      context.fillStyle = colour;
      context.globalAlpha = 1 - age;
      const size = 0.25 * (1 - age / 2);
      for (const { x, across, up } of sparks) {
        context.fillRect(x + across * age, row + 0.5 + (up - 4 * age) * age, size, size);
      }
    },
  };
}

function drawingsFor(event: Event): Drawing[] {
  if (event.type === 'dropped') return [trail(event.piece, event.rows)];
  if (event.type !== 'locked') return [];
  const { piece, cleared } = event;
  return cleared.length > 0
    ? cleared.map((row) => burst(row, COLOURS[piece.shape]))
    : [flash(piece)];
}

export function animationsFor(event: Event, from: number): FieldAnimation[] {
  return drawingsFor(event).map((drawing) => ({ ...drawing, from }));
}

export function isRunning({ from, ticks }: FieldAnimation, now: number): boolean {
  return now >= from && now < from + ticks;
}
