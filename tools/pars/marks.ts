import { TICKS_PER_SECOND, type Table } from '$lib/core/rules';
import { reaches, type Par } from '$lib/core/stars';
import type { Skill } from './trial';

/** Fewer results than this say too little to set a mark by. */
const ENOUGH = 10;

/** The figure that this share of the figures reach. */
function reachedBy(by: Table['by'], figures: number[], share: number): number {
  if (figures.length < ENOUGH)
    throw new Error(`A mark needs ${ENOUGH} results, and a bot has ${figures.length}.`);
  const bestFirst = figures.toSorted((a, b) => (by === 'time' ? a - b : b - a));
  return bestFirst[Math.ceil(share * figures.length) - 1];
}

/** To a multiple of 1, 5, 10, 50 and so on: the greatest that is within an eighth of the figure. */
function roundOff(figure: number, step?: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, figure / 8)));
  step ??= 5 * power <= figure / 8 ? 5 * power : power;
  return Math.round(figure / step) * step;
}

/** A table's par, from each bot's figures in the runs that were no failure. */
export function parFrom(
  { casual, regular, strong }: Record<Skill, number[]>,
  { by, endless, step }: { by: Table['by']; endless: boolean; step?: number },
): Par {
  const marks = [
    ...(endless ? [reachedBy(by, casual, 4 / 5)] : []),
    // Where the regular bot hardly ever wins, the strong one's plainer wins stand in.
    regular.length < ENOUGH ? reachedBy(by, strong, 3 / 4) : reachedBy(by, regular, 2 / 3),
    reachedBy(by, strong, 1 / 4),
  ];
  const unit = by === 'time' ? TICKS_PER_SECOND : 1;
  const par = marks.map((mark) => unit * roundOff(mark / unit, step));
  if (par.slice(1).some((mark, index) => reaches(by, par[index], mark))) {
    throw new Error(`Each mark must be harder than the last, but they are ${par.join(', ')}.`);
  }
  return par;
}
