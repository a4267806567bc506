import { nextInt, pick, type Random } from '$lib/core/random';
import { boardFromRows, type Board } from './board';

/** Hedges of 3×3 cells at most. None has a hollow, so the snake can get round every cell. */
const HEDGES = [
  ['...', '...', '...'],
  ['...', '.#.', '...'],
  ['##.', '##.', '...'],
  ['...', '.##', '.##'],
  ['...', '###', '...'],
  ['.#.', '.#.', '.#.'],
  ['###', '#..', '#..'],
  ['..#', '..#', '###'],
  ['.#.', '###', '.#.'],
];

/** A 20×15 garden with the same two hedges in each quarter, and open edges one day in three. */
export function dailyBoard(random: Random): Board {
  const outer = pick(random, HEDGES.slice(1));
  const inner = pick(random, HEDGES);
  const clear = '.'.repeat(20);
  const hedged = outer.map((row, y) => {
    const left = `..${row}.${inner[y]}.`;
    return left + [...left].reverse().join('');
  });
  const top = [clear, clear, ...hedged, clear, clear];
  return boardFromRows([...top, clear, ...[...top].reverse()], nextInt(random, 3) === 0);
}
