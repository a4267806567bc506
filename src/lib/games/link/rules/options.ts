import * as v from 'valibot';
import { daySchema, integer, type Schema } from '$lib/core/rules';
import { JOURNEY } from '../levels';
import { MAX_KINDS } from './board';
import { GRAVITIES, type Gravity } from './gravity';
import { STAGES } from './stages';

export const MODES = [
  'journey',
  'daily',
  'duel',
  'friend',
  'timed',
  'relaxed',
  'stages',
  'custom',
] as const;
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

/** A race against a bot of some level, or between two people. */
export type DuelOptions = { mode: 'duel'; level: Level } | { mode: 'friend' };

export type Options =
  | DuelOptions
  | { mode: 'journey'; level: string }
  | { mode: 'timed' | 'relaxed'; level: Level }
  /** `upright` is for a board shown turned: gravity turns with it, so that down is down on screen. */
  | { mode: 'stages'; level: Level; stage: number; upright?: boolean }
  /** `special` brings the weekday's special tiles. It is spelt out, so no date changes a stored run. */
  | { mode: 'daily'; level: Level; day: string; special?: boolean }
  /** `upright` is the shape of the window that it was set up in, where it is never turned. */
  | ({ mode: 'custom'; upright?: boolean } & Custom);

export function isDuelOptions(options: Options): options is DuelOptions {
  return options.mode === 'duel' || options.mode === 'friend';
}

export const CUSTOM_RANGES = {
  width: [2, 18],
  height: [2, 18],
  kinds: [1, MAX_KINDS],
  seconds: [0, 3600],
} as const;

/** A custom board may be long either way, but not both. */
export const MOST_SHORT_SIDE = 12;

export type CustomField = keyof typeof CUSTOM_RANGES;

export type CustomProblem =
  | { kind: 'outOfRange'; least: number; most: number }
  | { kind: 'tooLarge'; most: number }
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
  if (Math.min(custom.width, custom.height) > MOST_SHORT_SIDE)
    problems.height = { kind: 'tooLarge', most: MOST_SHORT_SIDE };
  else if (cells % 2 === 1) problems.height = { kind: 'oddCells', cells };
  else if (custom.kinds > cells / 2) problems.kinds ??= { kind: 'tooManyKinds', pairs: cells / 2 };
  return problems;
}

export function isPossible(custom: Custom): boolean {
  return !Object.values(customProblems(custom)).some(Boolean);
}

const level = v.picklist(LEVELS);

export const optionsSchema: Schema<Options> = v.union([
  v.object({ mode: v.picklist(['timed', 'relaxed']), level }),
  v.object({ mode: v.literal('journey'), level: v.picklist(JOURNEY.map(({ id }) => id)) }),
  v.object({ mode: v.literal('duel'), level }),
  v.object({ mode: v.literal('friend') }),
  v.object({
    mode: v.literal('stages'),
    level,
    stage: integer(1, STAGES.length),
    upright: v.optional(v.boolean()),
  }),
  v.object({ mode: v.literal('daily'), level, day: daySchema, special: v.optional(v.boolean()) }),
  v.pipe(
    v.object({
      mode: v.literal('custom'),
      width: v.number(),
      height: v.number(),
      kinds: v.number(),
      seconds: v.number(),
      gravity: v.picklist(GRAVITIES),
      upright: v.optional(v.boolean()),
    }),
    v.check((custom) => isPossible(custom)),
  ),
]);
