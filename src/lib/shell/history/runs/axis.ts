import { TICKS_PER_SECOND, type Table } from '$lib/core/rules';

const MOST_STEPS = 3;
const CLOCK_SECONDS = [1, 2, 5, 10, 15, 30];

/** Round steps, growing without end: 1, 2, 5, 10… points, or seconds and then minutes. */
function* steps(by: Table['by']): Generator<number, never> {
  if (by === 'time') yield* CLOCK_SECONDS.map((seconds) => seconds * TICKS_PER_SECOND);
  for (let unit = by === 'time' ? 60 * TICKS_PER_SECOND : 1; ; unit *= 10) {
    yield* [unit, 2 * unit, 5 * unit];
  }
}

/** Two to four round values at even steps, the least first, that enclose `least` to `most`. */
export function axisMarks(by: Table['by'], least: number, most: number): number[] {
  for (const candidates = steps(by); ;) {
    const step = candidates.next().value;
    const first = Math.floor(least / step);
    const count = Math.max(1, Math.ceil(most / step) - first);
    if (count <= MOST_STEPS)
      return Array.from({ length: count + 1 }, (_, at) => (first + at) * step);
  }
}
