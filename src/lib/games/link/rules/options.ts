import * as v from 'valibot';
import { daySchema, integer, type Schema } from '$lib/core/rules';
import { MAX_KINDS } from './board';
import { GRAVITIES, type Gravity } from './gravity';
import { STAGES } from './stages';

export const MODES = ['timed', 'relaxed', 'stages', 'daily', 'custom'] as const;
export type Mode = (typeof MODES)[number];

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Custom {
  width: number;
  height: number;
  kinds: number;
  /** 0 stands for no limit. */
  seconds: number;
  gravity: Gravity;
}

export type Options =
  | { mode: 'timed' | 'relaxed'; level: Level }
  /** `upright` is for a board shown turned: gravity turns with it, so that down is down on screen. */
  | { mode: 'stages'; level: Level; stage: number; upright?: boolean }
  | { mode: 'daily'; level: Level; day: string }
  | ({ mode: 'custom' } & Custom);

export const CUSTOM_RANGES = {
  width: [2, 18],
  height: [2, 12],
  kinds: [1, MAX_KINDS],
  seconds: [0, 3600],
} as const;

export type CustomField = keyof typeof CUSTOM_RANGES;

export type CustomProblem =
  | { kind: 'outOfRange'; least: number; most: number }
  | { kind: 'oddCells'; cells: number }
  | { kind: 'tooManyKinds'; pairs: number };

/** What makes a custom board impossible, by the field to change. */
export function customProblems(custom: Custom): Partial<Record<CustomField, CustomProblem>> {
  const outOfRange = (field: CustomField): CustomProblem | undefined => {
    const [least, most] = CUSTOM_RANGES[field];
    return v.is(integer(least, most), custom[field])
      ? undefined
      : { kind: 'outOfRange', least, most };
  };
  const problems = {
    width: outOfRange('width'),
    height: outOfRange('height'),
    kinds: outOfRange('kinds'),
    seconds: outOfRange('seconds'),
  };
  if (problems.width || problems.height) return problems;
  const cells = custom.width * custom.height;
  if (cells % 2 === 1) problems.height = { kind: 'oddCells', cells };
  else if (custom.kinds > cells / 2) problems.kinds ??= { kind: 'tooManyKinds', pairs: cells / 2 };
  return problems;
}

export function isPossible(custom: Custom): boolean {
  return !Object.values(customProblems(custom)).some(Boolean);
}

const level = v.picklist(LEVELS);

export const optionsSchema: Schema<Options> = v.union([
  v.object({ mode: v.picklist(['timed', 'relaxed']), level }),
  v.object({
    mode: v.literal('stages'),
    level,
    stage: integer(1, STAGES.length),
    upright: v.optional(v.boolean()),
  }),
  v.object({ mode: v.literal('daily'), level, day: daySchema }),
  v.pipe(
    v.object({
      mode: v.literal('custom'),
      width: v.number(),
      height: v.number(),
      kinds: v.number(),
      seconds: v.number(),
      gravity: v.picklist(GRAVITIES),
    }),
    v.check((custom) => isPossible(custom)),
  ),
]);
