import { attackOf } from '../rules/attack';
import { COLUMNS, VISIBLE_ROWS } from '../rules/field';
import { cellsOf, SHAPES, type Piece } from '../rules/piece';
import type { Award } from '../rules/scoring';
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

/** The weight of a T-spin double. A quad is heavier still. */
export const HEAVY = 6;

/** How big a clear should feel: 0 for none, 1 for a single and 8 for a quad. */
export function weightOf(award: Award): number {
  return award.lines + attackOf(award);
}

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

/** A cleared row flashes, closes to a line, and throws off sparks: more and further for a heavier clear. */
function burst(row: number, colour: string, weight: number): Drawing {
  const force = 1 + Math.min(weight, HEAVY) / 4;
  const count = Math.round(COLUMNS * force);
  const sparks = Array.from({ length: count }, (_, index) => ({
    x: ((index + Math.random()) * COLUMNS) / count,
    across: (Math.random() * 2 - 1) * force,
    up: Math.random() * 4 * force,
  }));
  return {
    ticks: 20 + 8 * force,
    draw(context, age) {
      const open = Math.max(0, 1 - age * 2.2);
      context.fillStyle = '#fff';
      context.globalAlpha = 0.9 * open;
      context.fillRect(0, row + (1 - open) / 2, COLUMNS, open);
      context.fillStyle = colour;
      context.globalAlpha = 1 - age;
      const size = (0.18 + 0.05 * force) * (1 - age / 2);
      for (const { x, across, up } of sparks) {
        context.fillRect(x + across * age, row + 0.5 + (up - 3 * force * age) * age, size, size);
      }
    },
  };
}

/** A band of light that runs up the field from a row. */
function wave(row: number, colour: string, ticks: number): Drawing {
  return {
    ticks,
    draw(context, age) {
      const front = row + VISIBLE_ROWS * 1.3 * age;
      const fade = context.createLinearGradient(0, front - 7, 0, front);
      fade.addColorStop(0, `${colour}00`);
      fade.addColorStop(1, colour);
      context.fillStyle = fade;
      context.globalAlpha = 0.45 * (1 - age);
      context.fillRect(0, front - 7, COLUMNS, 7);
    },
  };
}

/** Spreads from the middle of a T that was spun in. */
function ring({ x, y }: Piece): Drawing {
  return {
    ticks: 24,
    draw(context, age) {
      context.strokeStyle = COLOURS.T;
      context.globalAlpha = 1 - age;
      context.lineWidth = 0.5 * (1 - age);
      context.beginPath();
      context.arc(x + 1.5, y + 1.5, 1 + 7 * Math.sqrt(age), 0, 2 * Math.PI);
      context.stroke();
    },
  };
}

function warning(rows: number): Drawing {
  return {
    ticks: 18,
    draw(context, age) {
      context.fillStyle = COLOURS.Z;
      context.globalAlpha = 0.6 * (1 - age);
      context.fillRect(0, 0, COLUMNS, rows);
    },
  };
}

function landed(piece: Piece, cleared: number[], award: Award): Drawing[] {
  const weight = weightOf(award);
  const colour = COLOURS[piece.shape];
  const bursts = cleared.map((row) => burst(row, colour, weight));
  return [
    ...(cleared.length > 0 ? bursts : [flash(piece)]),
    ...(award.spin === 'spin' ? [ring(piece)] : []),
    ...(weight >= HEAVY ? [wave(cleared[0], colour, 28)] : []),
    ...(award.perfect ? SHAPES.map((shape, at) => wave(-3 * at, COLOURS[shape], 60)) : []),
  ];
}

function drawingsFor(event: Event): Drawing[] {
  switch (event.type) {
    case 'dropped':
      return [trail(event.piece, event.rows)];
    case 'locked':
      return landed(event.piece, event.cleared, event.award);
    case 'raised':
      return [warning(event.rows)];
    case 'levelUp':
    case 'swept':
      return [wave(0, '#ffffff', 36)];
    default:
      return [];
  }
}

export function animationsFor(event: Event, from: number): FieldAnimation[] {
  return drawingsFor(event).map((drawing) => ({ ...drawing, from }));
}

export function isRunning({ from, ticks }: FieldAnimation, now: number): boolean {
  return now >= from && now < from + ticks;
}
