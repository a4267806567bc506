import * as v from 'valibot';
import { daySchema, integer, type Schema, type Table } from '$lib/core/rules';
import { mazeLevel, mazeSchema, type Maze } from './maze';

/** The ticks that one step takes, at speeds 1 to 10. */
export const STEP_TICKS = [20, 16, 12, 10, 9, 8, 7, 6, 5, 4] as const;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];
export const LEVEL_SPEEDS: Record<Level, number> = { easy: 3, normal: 5, hard: 8 };

/** An open board, and how much food lies on it at a time. */
export interface Field {
  width: number;
  height: number;
  food: number;
}

export const STANDARD_FIELD: Field = { width: 20, height: 15, food: 1 };

export const LIMITS = {
  speed: [1, STEP_TICKS.length],
  width: [8, 44],
  height: [8, 30],
  food: [1, 10],
} as const;

export type Options =
  | ({ mode: 'classic' | 'wrap'; speed: number } & Field)
  | { mode: 'daily'; day: string }
  /** A `trial` is a try from the editor, which is never recorded. */
  | { mode: 'maze'; speed: number; maze: Maze; trial?: boolean };

const speed = integer(...LIMITS.speed);

export const optionsSchema: Schema<Options> = v.variant('mode', [
  v.object({
    mode: v.picklist(['classic', 'wrap']),
    speed,
    width: integer(...LIMITS.width),
    height: integer(...LIMITS.height),
    food: integer(...LIMITS.food),
  }),
  v.object({ mode: v.literal('daily'), day: daySchema }),
  v.object({ mode: v.literal('maze'), speed, maze: mazeSchema, trial: v.optional(v.boolean()) }),
]);

export function levelOf(speed: number, field: Field = STANDARD_FIELD): Level | 'custom' {
  const { width, height, food } = STANDARD_FIELD;
  const standard = field.width === width && field.height === height && field.food === food;
  return LEVELS.find((level) => standard && LEVEL_SPEEDS[level] === speed) ?? 'custom';
}

export function mazeTable(maze: Maze): Table {
  const { title } = maze;
  return { mode: 'maze', level: mazeLevel(maze), version: 1, by: 'time', ...(title && { title }) };
}

export function table(options: Options): Table {
  const { mode } = options;
  if (mode === 'daily') return { mode, level: 'normal', version: 1, by: 'score', day: options.day };
  if (mode === 'maze') return mazeTable(options.maze);
  const { speed, width, height, food } = options;
  const level = levelOf(speed, options);
  const custom = `custom-${width}x${height}-${speed}-${food}`;
  return { mode, level: level === 'custom' ? custom : level, version: 1, by: 'score' };
}

export function isTrial(options: Options): boolean {
  return options.mode === 'maze' && options.trial === true;
}
