import { createRandom, nextInt } from '$lib/core/random';

export interface Streak {
  path: string;
  width: number;
  opacity: number;
  pale: boolean;
}

/**
 * The grain of quarter-sawn wood on a square of side 1000: fine rings that crowd and spread, all
 * leaning with the same slow bend. Plain strokes stay sharp, and cost far less than a noise filter.
 */
export function woodGrain(): Streak[] {
  const random = createRandom(15);
  const streaks: Streak[] = [];
  for (let x = -30; x < 1030; x += 2 + nextInt(random, 7) + 3 * (1 + Math.sin(x / 70))) {
    const bend = (phase: number): string =>
      (x + 13 * Math.sin(x / 260 + phase) + nextInt(random, 4)).toFixed(1);
    const broad = nextInt(random, 9) === 0;
    streaks.push({
      path: `M${bend(0)} 0C${bend(1.6)} 330 ${bend(3.4)} 660 ${bend(4.4)} 1000`,
      width: broad ? 10 + nextInt(random, 22) : 0.8 + nextInt(random, 18) / 10,
      opacity: (broad ? 4 : 5 + nextInt(random, 11)) / 100,
      pale: nextInt(random, 4) === 0,
    });
  }
  return streaks;
}
