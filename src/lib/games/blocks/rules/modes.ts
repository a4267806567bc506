import * as v from 'valibot';
import { daySchema, integer, TICKS_PER_SECOND, type Table } from '$lib/core/rules';
import { positionSchema } from './position';

// prettier-ignore
export const MODES = [
  'marathon', 'sprint', 'dig', 'ultra', 'daily', 'versus', 'friend', 'zen', 'finesse', 'classic',
] as const;
export type Mode = (typeof MODES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const FIRST_LEVEL: Record<Difficulty, number> = { easy: 1, normal: 6, hard: 11 };

/** The bots of Versus, weakest first. */
export const STRENGTHS = ['beginner', 'easy', 'normal', 'hard', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const MARATHON_LINES = 150;
export const SPRINT_LINES = [20, 40, 100] as const;
export const DIG_ROWS = [10, 18, 100] as const;
/** From this level on, a piece is never seen in the air. */
export const TOP_SPEED = 19;
const LINES_PER_LEVEL = 10;

const difficulty = v.picklist(DIFFICULTIES);

export const optionsSchema = v.variant('mode', [
  // Without `lines`, a Marathon is endless, and a Sprint is the first release's: 40 lines that speed up.
  v.object({
    mode: v.literal('marathon'),
    difficulty,
    lines: v.optional(v.literal(MARATHON_LINES)),
  }),
  v.object({ mode: v.literal('sprint'), lines: v.optional(v.picklist(SPRINT_LINES)) }),
  v.object({ mode: v.literal('classic'), difficulty }),
  v.object({ mode: v.literal('dig'), lines: v.picklist(DIG_ROWS) }),
  v.object({ mode: v.picklist(['ultra', 'finesse', 'friend']) }),
  v.object({ mode: v.literal('daily'), day: daySchema }),
  v.object({ mode: v.literal('versus'), strength: v.picklist(STRENGTHS) }),
  v.object({
    mode: v.literal('zen'),
    /** A level's speed, or 0 for none. */
    gravity: integer(0, TOP_SPEED),
    position: v.optional(positionSchema),
  }),
]);
export type Options = v.InferOutput<typeof optionsSchema>;

/** What completes a run. With neither, it goes on until the stack reaches the top. */
export interface Goal {
  lines?: number;
  ticks?: number;
}

const GOALS: Partial<Record<Mode, Goal>> = {
  sprint: { lines: 40 },
  finesse: { lines: 20 },
  ultra: { ticks: 120 * TICKS_PER_SECOND },
  daily: { ticks: 180 * TICKS_PER_SECOND },
};

function chosenLines(options: Options): number | undefined {
  return 'lines' in options ? options.lines : undefined;
}

export function goalOf(options: Options): Goal {
  const lines = chosenLines(options);
  return lines ? { lines } : (GOALS[options.mode] ?? {});
}

/** Every mode but Classic has the bag, five previews, hold, the ghost and kicks. */
export function isModern({ mode }: Options): boolean {
  return mode !== 'classic';
}

/** Whether it is ranked by time. */
export function isRace({ mode }: Options): boolean {
  return mode === 'sprint' || mode === 'dig' || mode === 'finesse';
}

/** Where points and levels count for nothing, and technique is shown in their place. */
export function isTraining(options: Options): boolean {
  return isRace(options) || options.mode === 'zen';
}

export function hasTwoFields({ mode }: Options): boolean {
  return mode === 'versus' || mode === 'friend';
}

/** Without gravity a piece stays where it is, and locks only when it is dropped. */
export function hasGravity(options: Options): boolean {
  return options.mode !== 'zen' || options.gravity > 0;
}

export function levelAt(options: Options, lines: number): number {
  const gained = Math.floor(lines / LINES_PER_LEVEL);
  switch (options.mode) {
    case 'marathon':
      if (!options.lines) return FIRST_LEVEL[options.difficulty] + gained;
      // A head start waits for the lines to catch up, so every difficulty finishes at level 15.
      return Math.max(
        FIRST_LEVEL[options.difficulty],
        Math.min(1 + gained, options.lines / LINES_PER_LEVEL),
      );
    case 'classic':
      return FIRST_LEVEL[options.difficulty] + gained;
    case 'sprint':
      return options.lines ? 1 : 1 + gained;
    case 'ultra':
    case 'daily':
      return 1 + gained;
    case 'zen':
      return Math.max(1, options.gravity);
    default:
      return 1;
  }
}

function levelOf(options: Options): string {
  if ('difficulty' in options) return options.difficulty;
  return 'strength' in options ? options.strength : String(chosenLines(options) ?? 'standard');
}

export function tableOf(options: Options): Table {
  // The endless Marathon came first, and its tables have the plain name.
  const mode = options.mode === 'marathon' && options.lines ? 'marathon150' : options.mode;
  const by = hasTwoFields(options) ? 'tally' : isRace(options) ? 'time' : 'score';
  const table: Table = { mode, level: levelOf(options), version: 1, by };
  return options.mode === 'daily' ? { ...table, day: options.day } : table;
}
