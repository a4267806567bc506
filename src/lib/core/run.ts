import * as v from 'valibot';
import type { Log } from './log';
import type { Seed } from './random';
import {
  integer,
  MAX_PLAYERS,
  TICKS_PER_SECOND,
  type GameTypes,
  type Outcome,
  type Schema,
} from './rules';

/** A run's clock stops after 24 hours of play. */
export const MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;
export const MAX_LOG_LENGTH = 1_000_000;
export const MAX_NAME_LENGTH = 24;

/**
 * Where a run's deal came from.
 * - `fresh`, `daily` (the first try at one): ranked.
 * - `known` (a deal seen before), `imported` (from a file), `continued` (from a later stage):
 *   recorded and marked, but not ranked.
 * - `practice` (playing on from a result that already stands): never recorded.
 */
export const ORIGINS = ['fresh', 'daily', 'known', 'imported', 'continued', 'practice'] as const;
export type Origin = (typeof ORIGINS)[number];

/** The part of an outcome that decides a ranking. */
export type FinalScore = Pick<Outcome, 'result' | 'score' | 'ticks' | 'penalty'>;

/** The result to beat, in a run that answers a challenge. */
export interface Rival extends FinalScore {
  name: string;
  /** Set where it is one of the player's own records. */
  own?: boolean;
}

/** A rival's moves on the same deal. */
export type Ghost = Pick<Run, 'ticks' | 'log'>;

/** One play of a game, finished or not. Its state is whatever replaying it gives. */
export interface Run<T extends GameTypes = GameTypes> {
  id: string;
  game: string;
  /** The version of the game's rules. */
  version: number;
  options: T['options'];
  seed: Seed;
  origin: Origin;
  /** One name a player; an empty one stands for a player who has given none. */
  names: string[];
  ticks: number;
  log: Log<T['action']>;
  rival?: Rival;
  /** Kept only while the run is under way. */
  ghost?: Ghost;
}

export function withoutGhost(run: Run): Run {
  const copy = { ...run };
  delete copy.ghost;
  return copy;
}

export const count = integer(0, Number.MAX_SAFE_INTEGER);
// A character as players count them may be an emoji of many code units.
export const nameSchema: Schema<string> = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH * 16));

export const finalScoreSchema = v.object({
  result: v.picklist(['won', 'lost', 'drawn']),
  score: count,
  ticks: count,
  penalty: count,
}) satisfies Schema<FinalScore>;

export const rivalSchema: Schema<Rival> = v.object({
  name: nameSchema,
  own: v.optional(v.boolean()),
  ...finalScoreSchema.entries,
});

const logSchema = v.object({ actions: v.array(v.unknown()), steps: v.array(count) });

/** The shape that every run has. `replay` checks the rest against the game's rules. */
export const runSchema: Schema<Run> = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  game: v.string(),
  version: count,
  options: v.unknown(),
  seed: integer(0, 0xffffffff),
  origin: v.picklist(ORIGINS),
  names: v.pipe(v.array(nameSchema), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  ticks: count,
  log: logSchema,
  rival: v.optional(rivalSchema),
  ghost: v.optional(v.object({ ticks: count, log: logSchema })),
});
