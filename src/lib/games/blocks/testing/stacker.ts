// A player for the tests, benchmarks and pars. The app never imports it.
import type { Action } from '../rules/actions';
import { COLUMNS, fits, landing, stackHeight, VISIBLE_ROWS, type Field } from '../rules/field';
import { bottomRow, cellsOf, type Piece, type Shape } from '../rules/piece';
import type { State } from '../rules/state';

const FULL_ROW = (1 << COLUMNS) - 1;

function countBits(word: number): number {
  let count = 0;
  for (; word; word &= word - 1) count++;
  return count;
}

/** How rough the stack is after a placement: its edges, holes and wells, and the piece's height. */
export function roughness(stack: number[], piece: Piece): number {
  const rows = [...stack];
  for (const [x, y] of cellsOf(piece)) rows[y] |= 1 << x;
  const left = rows.filter((row) => row !== FULL_ROW);

  let cost = 4 * bottomRow(piece) - 3 * (rows.length - left.length);
  let above = 0;
  let covered = 0;
  for (const row of left.reverse()) {
    const walled = (row << 1) | 1 | (1 << (COLUMNS + 1));
    const sideEdges = countBits(walled ^ (walled >> 1));
    const wells = countBits(~row & walled & (walled >> 2) & FULL_ROW);
    cost += 3 * sideEdges + 9 * countBits(row ^ above) + 8 * countBits(covered & ~row) + 4 * wells;
    above = row;
    covered |= row;
  }
  return cost + 9 * countBits(above ^ FULL_ROW);
}

/** Each row as bits, with room above for a piece. */
export function stackOf(field: Field): number[] {
  return field
    .slice(0, stackHeight(field) + 4)
    .map((row) => row.reduce((bits, cell, x) => (cell ? bits | (1 << x) : bits), 0));
}

/** The best place that a shape can reach by dropping straight down. */
export function bestPlacement(field: Field, shape: Shape): Piece {
  const height = stackHeight(field);
  const stack = stackOf(field);
  let best = { piece: { shape, rotation: 0, x: 0, y: VISIBLE_ROWS }, cost: Infinity };
  for (let rotation = 0; rotation < 4; rotation++) {
    for (let x = -2; x < COLUMNS; x++) {
      const above = { shape, rotation, x, y: height };
      if (!fits(field, above)) continue;
      const piece = landing(field, above);
      const cost = roughness(stack, piece);
      if (cost < best.cost) best = { piece, cost };
    }
  }
  return best.piece;
}

/** The next key to press or let go of, on the way to the best placement. */
export function botAction({ field, falling: { piece }, pressed }: State): Action {
  if (pressed.length > 0) return { type: 'release', direction: pressed[0] };
  const target = bestPlacement(field, piece.shape);
  const turn = (target.rotation - piece.rotation + 4) % 4;
  if (turn === 1 || turn === 2 || turn === 3) return { type: 'turn', turn };
  if (target.x === piece.x) return { type: 'drop' };
  return { type: 'press', direction: target.x < piece.x ? 'left' : 'right' };
}
