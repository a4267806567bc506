import { today } from '$lib/platform/today';
import type { Deal } from '$lib/shell/contract/game';
import { builtInMazes } from '../levels';
import { keptMazes } from '../levels/kept-mazes.svelte';
import { lastPair } from '../preferences/preferences';
import type { SnakeTypes } from '../rules';
import { FIRST_TWISTED_DAY } from '../rules/daily';
import type { Maze } from '../rules/maze';
import { inOrder, LEVEL_SPEEDS, levelOf, STANDARD_FIELD } from '../rules/options';
import type { Field, Level, Mix, Options } from '../rules/options';
import { mixOf } from '../rules/start';

export const MODES = ['classic', 'peaceful', 'twists', 'maze', 'duel', 'daily'] as const;
export type Mode = (typeof MODES)[number];

export interface Choices extends Mix {
  mode: Mode;
  level: Level | 'custom';
  maze: Maze;
  /** The speed and the field count only at the custom level. */
  speed: number;
  field: Field;
}

/** The one mix that has a card of its own, so that a child can start it without a choice to read. */
const PEACEFUL: Options = {
  mode: 'twists',
  speed: LEVEL_SPEEDS.easy,
  ...STANDARD_FIELD,
  twists: ['peaceful'],
  rivalry: 'easy',
};
const FIRST_MIX: Mix = { twists: ['rivals'], rivalry: 'easy' };

export function dailyOptions(day: string): Options {
  return { mode: 'daily', day, ...(day >= FIRST_TWISTED_DAY && { twisted: true }) };
}

export function choicesOf(options: Options): Choices {
  const given = {
    speed: LEVEL_SPEEDS.normal,
    maze: builtInMazes[0],
    ...STANDARD_FIELD,
    ...options,
  };
  const { speed, maze, width, height, food } = given;
  const level = levelOf(speed, given);
  const rest = { level, speed, maze, field: { width, height, food } };
  if (options.mode !== 'twists' && options.mode !== 'wrap')
    return { mode: options.mode, ...rest, ...FIRST_MIX };
  const mix = mixOf(options);
  const isPeaceful = level === 'easy' && mix.twists.join() === 'peaceful';
  return {
    ...rest,
    ...(isPeaceful ? { mode: 'peaceful', ...FIRST_MIX } : { mode: 'twists', ...mix }),
  };
}

export function deal(choices: Choices): Deal<SnakeTypes> {
  const { mode, level, maze, twists, rivalry } = choices;
  const speed = level === 'custom' ? choices.speed : LEVEL_SPEEDS[level];
  const field = level === 'custom' ? choices.field : STANDARD_FIELD;
  switch (mode) {
    case 'classic':
      return { options: { mode, speed, ...field } };
    case 'peaceful':
      return { options: PEACEFUL };
    case 'twists':
      return { options: { mode, speed, ...field, twists: inOrder(twists), rivalry } };
    case 'maze':
      return { options: { mode, speed, maze: keptMazes.latest(maze) } };
    case 'duel':
      return { options: { mode, speed }, names: lastPair.value.map((name) => name.trim()) };
    case 'daily':
      return { options: dailyOptions(today()) };
  }
}
