import { today } from '$lib/platform/today';
import type { Deal } from '$lib/shell/contract/game';
import { builtInMazes } from '../levels';
import { keptMazes } from '../levels/kept-mazes.svelte';
import type { Maze } from '../rules/maze';
import { LEVEL_SPEEDS, levelOf, STANDARD_FIELD, type Field, type Options } from '../rules/options';
import type { SnakeTypes } from '../rules/state';

export interface Choices {
  mode: Options['mode'];
  speed: number;
  maze: Maze;
  /** Whether the speed and the field are set by hand. */
  custom: boolean;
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
  const custom = levelOf(speed, given) === 'custom';
  return { mode, speed, maze, custom, field: { width, height, food } };
}

export function deal({ mode, speed, maze, custom, field }: Choices): Deal<SnakeTypes> {
  if (mode === 'daily') return { options: { mode, day: today() } };
  if (mode === 'maze') return { options: { mode, speed, maze: keptMazes.latest(maze) } };
  return { options: { mode, speed, ...(custom ? field : STANDARD_FIELD) } };
}
