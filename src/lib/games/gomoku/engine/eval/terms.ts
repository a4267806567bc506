// A weight for each of the 3,876 crossings would be large to ship and slow to learn. Instead a
// crossing's weight is a sum of seven terms: one for each pair of its shapes, one for its threat.
import { CROSSINGS, threatOf } from '../board/crossings';
import { SHAPES } from '../board/patterns';

const PAIRS = (SHAPES * (SHAPES + 1)) / 2;
export const TERMS = PAIRS + 8;

/** By crossing. The dead crossing, which also stands for a cell with a stone, has none. */
export const CROSSING_TERMS: number[][] = CROSSINGS.map((shapes, crossing) => {
  if (crossing === 0) return [];
  const terms = [PAIRS + threatOf(shapes, false)];
  for (let first = 0; first < 3; first++) {
    for (let second = first + 1; second < 4; second++) {
      terms.push((shapes[first] * (shapes[first] + 1)) / 2 + shapes[second]);
    }
  }
  return terms;
});

/** From a weight for each term to a weight for each crossing. */
export function sumTerms(weights: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(CROSSING_TERMS.length);
  for (let crossing = 0; crossing < sums.length; crossing++) {
    for (const term of CROSSING_TERMS[crossing]) sums[crossing] += weights[term];
  }
  return sums;
}
