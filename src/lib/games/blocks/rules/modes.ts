import * as v from 'valibot';
import { daySchema, TICKS_PER_SECOND, type Table } from '$lib/core/rules';

export const MODES = ['marathon', 'sprint', 'ultra', 'daily', 'classic'] as const;
export type Mode = (typeof MODES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const FIRST_LEVEL: Record<Difficulty, number> = { easy: 1, normal: 6, hard: 11 };

export const optionsSchema = v.variant('mode', [
  v.object({ mode: v.picklist(['marathon', 'classic']), difficulty: v.picklist(DIFFICULTIES) }),
  v.object({ mode: v.picklist(['sprint', 'ultra']) }),
  v.object({ mode: v.literal('daily'), day: daySchema }),
]);
export type Options = v.InferOutput<typeof optionsSchema>;

/** What completes a run. A mode with neither goes on until the stack reaches the top. */
export const GOALS: Record<Mode, { lines?: number; ticks?: number }> = {
  marathon: {},
  sprint: { lines: 40 },
  ultra: { ticks: 120 * TICKS_PER_SECOND },
  daily: { ticks: 180 * TICKS_PER_SECOND },
  classic: {},
};

/** Every mode but Classic has the bag, five previews, hold, the ghost and kicks. */
export function isModern(options: Options): boolean {
  return options.mode !== 'classic';
}

export function firstLevel(options: Options): number {
  return 'difficulty' in options ? FIRST_LEVEL[options.difficulty] : 1;
}

export function tableOf(options: Options): Table {
  const { mode } = options;
  const level = 'difficulty' in options ? options.difficulty : 'standard';
  const table: Table = { mode, level, version: 1, by: mode === 'sprint' ? 'time' : 'score' };
  return options.mode === 'daily' ? { ...table, day: options.day } : table;
}
