import * as v from 'valibot';
import { daySchema, integer, TICKS_PER_SECOND, type Schema, type Table } from '$lib/core/rules';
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

/** In the order in which they are shown and applied. A table's name lists them so too. */
// prettier-ignore
export const TWIST_NAMES = [
  'peaceful', 'wrap', 'faster', 'boost', 'portals', 'walls', 'moving', 'poison', 'rivals',
] as const;
export type TwistName = (typeof TWIST_NAMES)[number];

export interface Mix {
  twists: TwistName[];
  /** The rivals' strength, if they are among the twists. */
  rivalry: Level;
}

export type Options =
  | ({ mode: 'classic' | 'wrap'; speed: number } & Field)
  | ({ mode: 'twists'; speed: number } & Field & Mix)
  /** A `twisted` daily has its day's mix. */
  | { mode: 'daily'; day: string; twisted?: boolean }
  /** A `trial` is a try from the editor, which is never recorded. */
  | { mode: 'maze'; speed: number; maze: Maze; trial?: boolean }
  | { mode: 'duel'; speed: number };

const speed = integer(...LIMITS.speed);
const field = {
  speed,
  width: integer(...LIMITS.width),
  height: integer(...LIMITS.height),
  food: integer(...LIMITS.food),
};

export const optionsSchema: Schema<Options> = v.variant('mode', [
  v.object({ mode: v.picklist(['classic', 'wrap']), ...field }),
  v.object({
    mode: v.literal('twists'),
    ...field,
    twists: v.pipe(v.array(v.picklist(TWIST_NAMES)), v.maxLength(TWIST_NAMES.length)),
    rivalry: v.picklist(LEVELS),
  }),
  v.object({ mode: v.literal('daily'), day: daySchema, twisted: v.optional(v.boolean()) }),
  v.object({ mode: v.literal('maze'), speed, maze: mazeSchema, trial: v.optional(v.boolean()) }),
  v.object({ mode: v.literal('duel'), speed }),
]);

export function inOrder(twists: readonly TwistName[]): TwistName[] {
  return TWIST_NAMES.filter((name) => twists.includes(name));
}

export function levelOf(speed: number, field: Field = STANDARD_FIELD): Level | 'custom' {
  const { width, height, food } = STANDARD_FIELD;
  const standard = field.width === width && field.height === height && field.food === food;
  return LEVELS.find((level) => standard && LEVEL_SPEEDS[level] === speed) ?? 'custom';
}

/** Two stars allow this much longer than three, about as in the built-in mazes. */
const SECOND_STAR = 1.75;

export function mazeTable(maze: Maze): Table {
  const { title, par } = maze;
  const marks = par && [Math.ceil(SECOND_STAR * par), par].map((mark) => mark * TICKS_PER_SECOND);
  const table: Table = { mode: 'maze', level: mazeLevel(maze), version: 1, by: 'time' };
  return { ...table, ...(title && { title }), ...(marks && { par: marks }) };
}

/** A mix's level is that of its board and then its twists, as in `easy_boost_rivals-hard`. */
function mixTable(plain: Table, { twists, rivalry }: Mix): Table {
  const names = inOrder(twists).map((name) => (name === 'rivals' ? `${name}-${rivalry}` : name));
  // No twist is Classic, and open edges alone had their tables before there were others.
  if (['', 'wrap'].includes(names.join())) return { ...plain, mode: names.at(0) ?? 'classic' };
  const level = [plain.level, ...names].join('_');
  return twists.includes('peaceful')
    ? { ...plain, mode: 'peaceful', level, by: 'time' }
    : { ...plain, level };
}

export function table(options: Options): Table {
  const { mode } = options;
  if (mode === 'daily') return { mode, level: 'normal', version: 1, by: 'score', day: options.day };
  if (mode === 'maze') return mazeTable(options.maze);
  if (mode === 'duel') return { mode, level: 'all', version: 1, by: 'tally' };
  const { speed, width, height, food } = options;
  const level = levelOf(speed, options);
  const custom = `custom-${width}x${height}-${speed}-${food}`;
  const plain: Table = {
    mode,
    level: level === 'custom' ? custom : level,
    version: 1,
    by: 'score',
  };
  return mode === 'twists' ? mixTable(plain, options) : plain;
}

export function isTrial(options: Options): boolean {
  return options.mode === 'maze' && options.trial === true;
}
