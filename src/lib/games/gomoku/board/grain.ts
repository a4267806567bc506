import { createRandom, nextInt } from '$lib/core/random';

/** All the rings that look alike, as one path. */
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
  const fine = [0.9, 1.6, 2.4].flatMap((width) =>
    [0.07, 0.13].map((opacity) => ({ path: '', width, opacity, pale: false })),
  );
  const streaks: Streak[] = [
    { path: '', width: 20, opacity: 0.04, pale: false },
    { path: '', width: 1.4, opacity: 0.13, pale: true },
    { path: '', width: 2.4, opacity: 0.08, pale: true },
    ...fine,
  ];
  for (let x = -30; x < 1030; x += 2 + nextInt(random, 7) + 3 * (1 + Math.sin(x / 70))) {
    const bend = (phase: number): number =>
      Math.round(x + 13 * Math.sin(x / 260 + phase) + nextInt(random, 4));
    const ring = `M${bend(0)} 0C${bend(1.6)} 330 ${bend(3.4)} 660 ${bend(4.4)} 1000`;
    streaks[nextInt(random, streaks.length)].path += ring;
  }
  return streaks;
}
