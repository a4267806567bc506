import { nextSeed, type Random } from '$lib/core/random';
import type { GameTypes, Rules } from '$lib/core/rules';
import type { Scale } from '$lib/core/stars';

export const SKILLS = ['casual', 'regular', 'strong'] as const;
export type Skill = (typeof SKILLS)[number];

export function bySkill<Value>(make: (skill: Skill) => Value): Record<Skill, Value> {
  return { casual: make('casual'), regular: make('regular'), strong: make('strong') };
}

/** How one game's pars are measured. */
export interface Trial<T extends GameTypes = GameTypes> {
  rules: Rules<T>;
  scale: Scale;
  /** For each skill at each table. */
  runs: number;
  /** Marks are multiples of this, where the usual rounding would be too coarse. */
  step?: number;
  /** What a bot of this skill picks for each table, in the order that the tables are shown. */
  tables(skill: Skill): T['options'][];
  /** Plays a little: a move, a piece or a board. It is called until the run is over. */
  play(state: T['state'], skill: Skill, random: Random, form: number): void;
}

/** Above 0 and below 1. */
export function fraction(random: Random): number {
  return (nextSeed(random) + 0.5) / 2 ** 32;
}

/** Like a person's delays: mostly short, and now and then several times the mean. */
export function delay(random: Random, mean: number): number {
  return -mean * Math.log(fraction(random));
}
