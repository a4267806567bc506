// How the protocol writes points, stones and remarks.
import type { Analysis } from '$lib/games/gomoku/engine/engine';
import { movesToEnd, PROVEN } from '$lib/games/gomoku/engine/shared/score';
import { MAX_SIZE, MIN_SIZE, type Point } from '$lib/games/gomoku/engine/position';
import { columnOf, rowOf } from '$lib/games/gomoku/rules/board';

/** A command that cannot be obeyed. It changes nothing, and is answered with ERROR. */
export class BadCommand extends Error {}

export const OWN = 1;
export const OPPONENT = 2;

/** Whose stone is on each point, in the order that they came. */
export type Stones = Map<Point, number>;

/** One side, or two equal ones. */
export function parseSize(sides: string[]): number {
  const [size, other = size] = sides.map((side) => (/^\d+$/.test(side) ? Number(side) : 0));
  if (size < MIN_SIZE || size > MAX_SIZE) {
    throw new BadCommand(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}`);
  }
  if (other !== size || sides.length > 2) throw new BadCommand('the board must be square');
  return size;
}

export function parsePoint(text: string, size: number): Point {
  const match = /^(\d+)\s*,\s*(\d+)$/.exec(text);
  if (!match) throw new BadCommand(`"${text}" is not a point such as 7,7`);
  const [x, y] = [Number(match[1]), Number(match[2])];
  if (x >= size || y >= size) throw new BadCommand(`${text} is off the board`);
  return y * size + x;
}

export function addStone(stones: Stones, text: string, size: number, owner: number): Stones {
  const point = parsePoint(text, size);
  if (stones.has(point)) throw new BadCommand(`${text} is taken`);
  return stones.set(point, owner);
}

export function parseStones(lines: string[], size: number): Stones {
  const stones: Stones = new Map();
  for (const line of lines) {
    const match = /^(.*),\s*([12])$/.exec(line);
    if (!match) throw new BadCommand(`"${line}" is not a stone such as 7,7,1 or 7,7,2`);
    addStone(stones, match[1].trim(), size, Number(match[2]));
  }
  return stones;
}

export function writePoints(points: Point[], size: number): string {
  return points.map((point) => `${columnOf(size, point)},${rowOf(size, point)}`).join(' ');
}

/** Yixin-Board's list of forbidden points: two digits a coordinate, and a full stop. */
export function writeForbidden(points: Point[], size: number): string {
  const coordinates = points.flatMap((point) => [columnOf(size, point), rowOf(size, point)]);
  return `FORBID ${coordinates.map((each) => String(each).padStart(2, '0')).join('')}.`;
}

export function writeAnalysis(analysis: Analysis, line: Point[], size: number): string {
  const { depth, score, nodes } = analysis;
  const verdict =
    Math.abs(score) < PROVEN ? score : `${score > 0 ? 'win' : 'loss'} in ${movesToEnd(score)}`;
  return `MESSAGE depth ${depth} score ${verdict} nodes ${nodes} line ${writePoints(line, size)}`;
}
