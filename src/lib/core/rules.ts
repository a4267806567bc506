import * as v from 'valibot';
import { seedFromText, type Seed } from './random';
import type { Problem, Result } from './result';

export const TICKS_PER_SECOND = 60;
export const MAX_PLAYERS = 2;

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

export type Verdict = 'won' | 'lost' | 'drawn';

export interface PlayerResult {
  result: Verdict;
  score: number;
}

/** Its own result and score are those of the run's first player. */
export interface Outcome extends PlayerResult {
  /** Every player's, in the order of the run's names. Read it through `resultOf`. */
  players?: PlayerResult[];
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
  /**
   * The oldest version of the rules whose results compare with this one's. A new version keeps the
   * number, and so the table, unless it makes these results easier or harder to reach.
   */
  version: number;
  /** Tables by time rank wins only. A tally counts wins, losses and draws by name. */
  by: 'score' | 'time' | 'tally';
  /** The date of a daily run. */
  day?: string;
  /** A player's own name for the level, such as a maze's title. */
  title?: string;
  /** What its stars take, where a player's own level brings that along. See `Par`. */
  par?: number[];
}

/**
 * What a player has achieved, such as `{ 'stage easy': 4 }`. More is always better, so any two merge
 * by keeping the greater of each, whatever the game.
 */
export type Progress = Record<string, number>;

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
  /**
   * Where the run is saved, such as `daily` or `free`. Starting a run displaces only the one in its
   * own slot. Null is a trial, which is not saved.
   */
  slot(options: T['options']): string | null;
  /** Set where the options alone keep a run from being ranked, as a head start does. */
  origin?(options: T['options']): 'continued' | 'practice' | undefined;
  /** The statistics that count aids which are free and unlimited. A run that took one ranks after all others. */
  freeAids?: string[];
  /** What the run has earned so far. It is kept even if the run or its record is thrown away. */
  progress?(state: T['state']): Progress;
  /** For an older version: its state in the shape that the newest board draws. It changes nothing. */
  upgradeState?(state: T['state']): unknown;
}

/** A whole number from `least` to `most`. */
export function integer(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** An action of one of several players, who share one state and one log. */
export interface PlayerAction<Action> {
  /** An index into the run's names. */
  player: number;
  action: Action;
}

export function playerAction<Action>(action: Schema<Action>): Schema<PlayerAction<Action>> {
  return v.object({ player: integer(0, MAX_PLAYERS - 1), action });
}

/** Where an outcome lists no players, the second one's result is the reverse of the first's. */
export function resultOf(outcome: Outcome, player: number): PlayerResult {
  const { result, score, players } = outcome;
  const reverse = ({ won: 'lost', lost: 'won', drawn: 'drawn' } as const)[result];
  return players?.[player] ?? (player === 0 ? { result, score } : { result: reverse, score: 0 });
}

/** The state as the newest board draws it. */
export function shownState(rules: Rules, state: unknown): unknown {
  return rules.upgradeState ? rules.upgradeState(state) : state;
}

/** A local date, as in 2026-12-25. */
export const daySchema: Schema<string> = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));

export function dailySeed(game: string, day: string): Seed {
  return seedFromText(`${game} ${day}`);
}
