// A small policy that needs no network: a weight for each pair of the shapes that meet on a cell, for
// its threat, and for its offset from the last two stones. The weakest opponents choose by it, and
// puzzles are rated by it, so its weights stay as they are.
import { cellOf, DIRECTIONS, type Cell, type Side } from '../cells';
import { cellsOf, type Board } from '../kernel-api';
import type { Position } from '../position';
import type { Policy } from '../search/candidates';
import { BLACK, NO_CELL } from '../shared/grid';
import { RATING_SCALE } from '../shared/score';
import { DEAD, DOUBLE_THREE, FORBIDDEN, SHAPES } from '../shared/shapes';
import weights from './instinct.json';

/** Numbers the pairs of two values, in whichever order they come. */
function pairOf(one: number, other: number): number {
  const larger = Math.max(one, other);
  return (larger * (larger + 1)) / 2 + Math.min(one, other);
}

const FIRST_THREAT = pairOf(SHAPES, 0);
/** A stone further off than this counts as this far. */
const FARTHEST = 5;

function offsetOf(from: Cell, to: Cell): number {
  const across = Math.min(FARTHEST, Math.abs((from & 31) - (to & 31)));
  return pairOf(across, Math.min(FARTHEST, Math.abs((from >> 5) - (to >> 5))));
}

export function instinctFor({ size, rule, black, white }: Position): Policy {
  const [lastBlack, lastWhite] = [black, white].map((points) =>
    points.length > 0 ? cellOf(points[points.length - 1], size) : NO_CELL,
  );

  function worth(board: Board, cell: Cell, side: Side, terms: number[]): number {
    const threat = board.threat(cell, side);
    const shapes = DIRECTIONS.map((direction) => board.shape(cell, side, direction));
    const isBarred =
      rule === 'renju' && side === BLACK && [FORBIDDEN, DOUBLE_THREE].includes(threat);
    if (isBarred || shapes.every((shape) => shape === DEAD)) return 0;
    const pairs = shapes.flatMap((shape, index) =>
      shapes.slice(0, index).map((other) => pairOf(shape, other)),
    );
    return pairs.reduce((sum, pair) => sum + terms[pair], terms[FIRST_THREAT + threat]);
  }

  return (kernel, end, side, defending) => {
    const { own, other, last, previous } = weights[Number(defending)];
    const [ownStone, otherStone] = side === BLACK ? [lastBlack, lastWhite] : [lastWhite, lastBlack];
    const cells = cellsOf(kernel, end);
    const ratings = cells.map(
      (cell) =>
        worth(kernel, cell, side, own) +
        worth(kernel, cell, side ^ 1, other) +
        last[offsetOf(otherStone, cell)] +
        previous[offsetOf(ownStone, cell)],
    );
    const odds = ratings.reduce((sum, rating) => sum + Math.exp(rating / RATING_SCALE), 0);
    const certain = Math.log(odds) * RATING_SCALE;
    return cells.map((cell, index) => ({ cell, surprise: certain - ratings[index] }));
  };
}
