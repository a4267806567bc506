import type { Random } from '$lib/core/random';
import type { Progress } from '$lib/core/rules';
import type { Puzzle } from './puzzle';
import { pickNear } from './standing';

export const RUSH_MS = 3 * 60_000;
export const RUSH_MISSES = 3;
const FIRST_RATING = 600;
const RATING_STEP = 45;
const PREFIX = 'rush ';

export interface RushResult {
  /** When it began. */
  date: number;
  solved: number;
}

/** Every rush climbs the same slope, so that their results compare. */
export function rushPuzzle(puzzles: Puzzle[], played: Puzzle[], random: Random): Puzzle {
  const left = puzzles.filter((puzzle) => !played.includes(puzzle));
  return pickNear(FIRST_RATING + RATING_STEP * played.length, left, random);
}

export function rushProgress({ date, solved }: RushResult): Progress {
  return { [PREFIX + date]: solved };
}

/** Best first, and of two equals the earlier. */
export function rushTable(progress: Progress): RushResult[] {
  return Object.entries(progress)
    .filter(([key]) => /^rush \d{1,15}$/.test(key))
    .map(([key, solved]) => ({ date: Number(key.slice(PREFIX.length)), solved }))
    .sort((a, b) => b.solved - a.solved || a.date - b.date);
}
