import { createRandom, shuffle } from '$lib/core/random';
import defend from './defend.sgf?raw';
import fours from './fours.sgf?raw';
import { parsePuzzles, type Puzzle } from './puzzle';
import threats from './threats.sgf?raw';
import trap from './trap.sgf?raw';

export const COLLECTION_SGF = [fours, threats, defend, trap].join('');
export const PUZZLES = parsePuzzles(COLLECTION_SGF);

const DAILY_RATINGS = { least: 950, most: 1550 };
const DAY_MS = 86_400_000;

const dailies = shuffle(
  createRandom(1),
  PUZZLES.filter(({ rating }) => rating >= DAILY_RATINGS.least && rating <= DAILY_RATINGS.most),
);

/** The same for everyone. None returns until all of middling difficulty have had their day. */
export function dailyPuzzle(day: string): Puzzle {
  return dailies[Math.abs(Date.parse(day) / DAY_MS) % dailies.length];
}
