import { createRandom, nextInt, nextSeed, type Random, type Seed } from '$lib/core/random';
import { COLUMNS } from './field';

/** Rows that share one hole. */
export interface Attack {
  rows: number;
  hole: number;
  /** The tick from which they may rise. */
  due: number;
}

export interface Garbage {
  /** Apart from the pieces' generator, so that no attack changes the pieces to come. */
  random: Random;
  lastHole: number;
  /** The rows that have risen so far. */
  raised: number;
  /** Oldest first. */
  incoming: Attack[];
  /** All the attack made, whether it was sent or spent on cancelling. */
  attack: number;
}

export function createGarbage(seed: Seed): Garbage {
  const random = createRandom(nextSeed(createRandom(seed)));
  return { random, lastHole: nextInt(random, COLUMNS), raised: 0, incoming: [], attack: 0 };
}

/** Any column but that of the hole before. */
export function nextHole(garbage: Garbage): number {
  garbage.lastHole = (garbage.lastHole + 1 + nextInt(garbage.random, COLUMNS - 1)) % COLUMNS;
  return garbage.lastHole;
}

export function rowsOfAttacks(attacks: readonly Attack[]): number {
  return attacks.reduce((sum, { rows }) => sum + rows, 0);
}
