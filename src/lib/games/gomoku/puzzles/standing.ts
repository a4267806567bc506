// A player's puzzles are figures of progress, at most three a puzzle. A try begins with its time, so
// keeping the greater of two merges devices, and the rating is worked out afresh from the result.
import glicko2 from 'glicko2-lite';
import { pick, type Random } from '$lib/core/random';
import type { Progress } from '$lib/core/rules';
import type { Puzzle } from './puzzle';

/** Missed, solved after seeing the idea, or solved unaided. */
export type Score = 0 | 0.5 | 1;

export interface Tried {
  puzzle: Puzzle;
  score: Score;
}

export interface Rating {
  rating: number;
  /** Glicko-2's deviation and volatility. */
  rd: number;
  vol: number;
}

const NEWCOMER: Rating = { rating: 900, rd: 300, vol: 0.06 };
/** The puzzles' ratings are estimates too. */
const PUZZLE_DEVIATION = 100;
export const SETTLED_DEVIATION = 110;

const MINUTE_MS = 60_000;
/** A missed puzzle returns after each of these waits in turn, and another miss starts them again. */
const WAITS_MS = [10 * MINUTE_MS, 24 * 60 * MINUTE_MS, 7 * 24 * 60 * MINUTE_MS];
/** The next puzzle is one of so many, the nearest to the player's rating. */
const NEAREST = 12;

/** Room below the time for a score in halves, or for the number of waits passed. */
const pack = (time: number, detail: number): number => time * 4 + detail;
const unpack = (value: number): [time: number, detail: number] => [
  Math.floor(value / 4),
  value % 4,
];

/** Stored below zero, so that the earliest try is the greatest. */
const firstKey = ({ id }: Puzzle): string => `puzzle ${id}`;
const returnKey = ({ id }: Puzzle): string => `return ${id}`;
const hintKey = ({ id }: Puzzle): string => `hint ${id}`;

export function isNew(progress: Progress, puzzle: Puzzle): boolean {
  return !(firstKey(puzzle) in progress || returnKey(puzzle) in progress);
}

/** At its first try, or at the last since it was missed. */
export function isSolved(progress: Progress, puzzle: Puzzle): boolean {
  return returnKey(puzzle) in progress
    ? unpack(progress[returnKey(puzzle)])[1] > 0
    : firstKey(puzzle) in progress;
}

/** Infinity for a puzzle that was never missed, or has been learnt since. */
export function returnsAt(progress: Progress, puzzle: Puzzle): number {
  if (!(returnKey(puzzle) in progress)) return Infinity;
  const [time, passed] = unpack(progress[returnKey(puzzle)]);
  return time + (WAITS_MS[passed] ?? Infinity);
}

/** A hint counts against the first try, even if the puzzle is left and opened again. */
export function hintProgress(known: Progress, puzzle: Puzzle): Progress {
  return isNew(known, puzzle) ? { [hintKey(puzzle)]: 1 } : {};
}

export function wasHinted(progress: Progress, puzzle: Puzzle): boolean {
  return isNew(progress, puzzle) && hintKey(puzzle) in progress;
}

/** A miss that brings the puzzle back, and leaves the rating alone. */
export function missProgress(puzzle: Puzzle, now: number): Progress {
  return { [returnKey(puzzle)]: pack(now, 0) };
}

/** Only a first try is rated, and only a puzzle that was due moves on to its next wait. */
export function tryProgress(known: Progress, puzzle: Puzzle, score: Score, now: number): Progress {
  const first = isNew(known, puzzle) ? { [firstKey(puzzle)]: -pack(now, 2 * score) } : {};
  if (score === 0) return { ...first, ...missProgress(puzzle, now) };
  if (returnsAt(known, puzzle) > now) return first;
  return { [returnKey(puzzle)]: pack(now, unpack(known[returnKey(puzzle)])[1] + 1) };
}

/** Each first try is one rating period. */
export function ratingOf(progress: Progress, puzzles: Puzzle[]): Rating {
  return puzzles
    .filter((puzzle) => firstKey(puzzle) in progress)
    .map((puzzle) => ({ puzzle, tried: -progress[firstKey(puzzle)] }))
    .sort((a, b) => a.tried - b.tried)
    .reduce(({ rating, rd, vol }, { puzzle, tried }) => {
      const score = Math.min(1, Math.max(0, unpack(tried)[1] / 2));
      return glicko2(rating, rd, vol, [[puzzle.rating, PUZZLE_DEVIATION, score]]);
    }, NEWCOMER);
}

/** Longest overdue first. */
function duePuzzles(progress: Progress, puzzles: Puzzle[], now: number): Puzzle[] {
  return puzzles
    .filter((puzzle) => returnsAt(progress, puzzle) <= now)
    .sort((a, b) => returnsAt(progress, a) - returnsAt(progress, b));
}

export function pickNear(rating: number, puzzles: Puzzle[], random: Random): Puzzle {
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating);
  return pick(random, puzzles.toSorted((a, b) => distance(a) - distance(b)).slice(0, NEAREST));
}

export interface Wish {
  among: Puzzle[];
  rating: number;
  /** The puzzle just played, and whether it was one that had come back. */
  last?: { puzzle: Puzzle; returned: boolean };
}

/** Those that are due take turns with new ones. Once none is new, any other may come. */
export function nextPuzzle(progress: Progress, wish: Wish, now: number, random: Random): Puzzle {
  const others = wish.among.filter((puzzle) => puzzle !== wish.last?.puzzle);
  const fresh = others.filter((puzzle) => isNew(progress, puzzle));
  const [due] = duePuzzles(progress, others, now);
  if (due && (!wish.last?.returned || fresh.length === 0)) return due;
  return fresh.length > 0 ? pickNear(wish.rating, fresh, random) : pick(random, others);
}
