import { createRandom, nextInt, pick, seedFromText, shuffle, type Random } from '$lib/core/random';
import { boardFromRows, type Board } from './board';
import { inOrder, type Mix, type TwistName } from './options';

/** Days before this one were dealt without twists, and stay so. */
export const FIRST_TWISTED_DAY = '2027-01-11';

/** A peaceful run has no score to compare, and the board has its own say on open edges. */
const DAILY_TWISTS: TwistName[] = [
  'faster',
  'boost',
  'portals',
  'walls',
  'moving',
  'poison',
  'rivals',
];

export function dailyMix(day: string): Mix {
  const drawn = shuffle(createRandom(seedFromText(`twists ${day}`)), [...DAILY_TWISTS]);
  return { twists: inOrder(drawn.slice(0, 2)), rivalry: 'easy' };
}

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
