import { today } from '$lib/platform/today';
import type { Deal } from '$lib/shell/contract/game';
import { builtInMazes } from '../levels';
import { keptMazes } from '../levels/kept-mazes.svelte';
import type { Maze } from '../rules/maze';
import {
  LEVEL_SPEEDS,
  levelOf,
  STANDARD_FIELD,
  type Field,
  type Level,
  type Options,
} from '../rules/options';
import type { SnakeTypes } from '../rules/state';

export interface Choices {
  mode: Options['mode'];
  level: Level | 'custom';
  maze: Maze;
  /** The speed and the field count only at the custom level. */
  speed: number;
  field: Field;
}

export function choicesOf(options: Options): Choices {
  const given = {
    speed: LEVEL_SPEEDS.normal,
    maze: builtInMazes[0],
    ...STANDARD_FIELD,
    ...options,
  };
  const { mode, speed, maze, width, height, food } = given;
  return { mode, level: levelOf(speed, given), speed, maze, field: { width, height, food } };
}

export function deal(choices: Choices): Deal<SnakeTypes> {
  const { mode, level, maze, field } = choices;
  const speed = level === 'custom' ? choices.speed : LEVEL_SPEEDS[level];
  if (mode === 'daily') return { options: { mode, day: today() } };
  if (mode === 'maze') return { options: { mode, speed, maze: keptMazes.latest(maze) } };
  return { options: { mode, speed, ...(level === 'custom' ? field : STANDARD_FIELD) } };
}
