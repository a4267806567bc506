import { COLUMNS } from '../rules/field';
import { clearRows, countBits, fullRows, heightOf, withPiece, type Grid } from './grid';
import { SAFE_HEIGHT, type Weights } from './weights';

/** More cells than this over a hole make it no worse. */
const MOST_COVER = 6;
/** From the bottom: a floor, a gap for the T's arm, and a roof. */
const NOOK = 0b101;

const heights = new Int32Array(COLUMNS);

function measureHeights(grid: Grid): number {
  let top = 0;
  for (let x = 0; x < COLUMNS; x++) {
    heights[x] = heightOf(grid[x]);
    top = Math.max(top, heights[x]);
  }
  return top;
}

/** The grid with a T pointing down in the best slot that is open to the sky, if it has one. */
function fillSlot(grid: Grid): Grid | null {
  let best: Grid | null = null;
  for (let x = 1; x < COLUMNS - 1; x++) {
    for (let side = -1; side <= 1; side += 2) {
      const y = heights[x - side] - 1;
      if (heights[x] > y || ((grid[x + side] >>> y) & 0b111) !== NOOK) continue;
      const filled = withPiece(grid, { shape: 'T', rotation: 2, x: x - 1, y });
      if (!best || countBits(fullRows(filled)) > countBits(fullRows(best))) best = filled;
    }
  }
  return best;
}

function judgeHoles(grid: Grid, weights: Weights): number {
  let value = 0;
  let holedRows = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const holes = ~grid[x] & ((1 << heights[x]) - 1);
    if (holes === 0) continue;
    holedRows |= holes;
    const cover = Math.min(MOST_COVER, heights[x] - heightOf(holes));
    value += weights.hole * countBits(holes) + weights.cover * cover;
  }
  return value + weights.holedRow * countBits(holedRows);
}

function judgeSurface(grid: Grid, top: number, weights: Weights): number {
  let well = 0;
  for (let x = 1; x < COLUMNS; x++) if (heights[x] <= heights[well]) well = x;

  const wall = (1 << top) - 1;
  let edges = countBits(wall ^ grid[COLUMNS - 1]) - 2 * top;
  let value = 0;
  let ready = -1;
  let before = -1;
  for (let x = 0; x < COLUMNS; x++) {
    edges += countBits(grid[x] ^ (x === 0 ? wall : grid[x - 1]));
    if (x === well) continue;
    ready &= grid[x];
    const step = before < 0 ? 0 : Math.abs(heights[x] - before);
    value += step * (weights.step + step * weights.cliff);
    before = heights[x];
  }
  const readyRows = Math.min(4, countBits(ready >>> heights[well]));
  if (readyRows > 0) value += weights.wellColumn[Math.min(well, COLUMNS - 1 - well)];
  return value + weights.readyRow * readyRows + weights.edge * edges;
}

/** How good a stack is to play on, with `garbage` more rows to come up under it. */
export function evaluate(grid: Grid, garbage: number, weights: Weights): number {
  let top = measureHeights(grid);
  const excess = Math.max(0, top + garbage - SAFE_HEIGHT);
  let value = weights.height * (top + garbage) + weights.danger * excess * excess;

  const filled = weights.slot[2] > 0 ? fillSlot(grid) : null;
  if (filled) {
    const lines = clearRows(filled);
    value += weights.slot[lines];
    // The roof of a finished slot covers no hole, so the stack is judged as the spin will leave it.
    if (lines === 2) {
      grid = filled;
      top = measureHeights(grid);
    }
  }
  return value + judgeHoles(grid, weights) + judgeSurface(grid, top, weights);
}
