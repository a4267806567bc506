import * as v from 'valibot';
import { seedFromText, type Seed } from './random';
import type { Problem, Result } from './result';

export const TICKS_PER_SECOND = 60;

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** The types that one game's rules are written in. Each game declares an interface that extends it. */
export interface GameTypes {
  /** All that a replay needs besides the seed. Survives JSON. */
  options: unknown;
  /** Plain data that `structuredClone` copies whole. */
  state: unknown;
  /** Survives JSON. The log stores each distinct action once, so keep actions few and small. */
  action: unknown;
  /** Tells the view and the sound what happened. */
  event: unknown;
  refusal: Problem;
}

export interface Outcome {
  /** As seen by the run's first player. */
  result: 'won' | 'lost' | 'drawn';
  score: number;
  /** The time taken, by the game's own clock. */
  ticks: number;
  /** Ticks added to the time taken in a table ranked by time. */
  penalty: number;
  aided: boolean;
  stats: Record<string, number>;
}

/** One ranking of a game. Mode and level appear in URLs, and never contain a slash. */
export interface Table {
  mode: string;
  level: string;
  /** Tables by time rank wins only. A tally counts wins, losses and draws by name. */
  by: 'score' | 'time' | 'tally';
  /** The date of a daily run. */
  day?: string;
  /** A player's own name for the level, such as a maze's title. */
  title?: string;
}

/**
 * A game as a pure function of options, a seed and actions. `act` and `advance` change the state in
 * place. Once there is an outcome, `act` refuses everything and `advance` changes nothing.
 */
export interface Rules<T extends GameTypes = GameTypes> {
  id: string;
  version: number;
  options: Schema<T['options']>;
  action: Schema<T['action']>;
  /** Accepted whenever there is no outcome yet, and brings one about at once. */
  giveUp: T['action'];
  /** Sent at each pause, so that a real-time game lets go of held keys. It may be refused. */
  releaseKeys?: T['action'];
  start(options: T['options'], seed: Seed): T['state'];
  /** A refusal says why and leaves the state untouched. */
  act(state: T['state'], action: T['action']): Result<T['event'][], T['refusal']>;
  /** Advancing by `a + b` equals advancing by `a` and then by `b`. */
  advance(state: T['state'], ticks: number): T['event'][];
  outcome(state: T['state']): Outcome | null;
  table(options: T['options']): Table;
}

/** A whole number from `least` to `most`. */
export function integer(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A local date, as in 2026-12-25. */
export const daySchema: Schema<string> = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));

export function dailySeed(game: string, day: string): Seed {
  return seedFromText(`${game} ${day}`);
}
