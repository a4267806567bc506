import * as v from 'valibot';
import { integer, type Schema } from '$lib/core/rules';
import { COLOURS, MAX_SIZE, MIN_SIZE, PASS, type Colour } from './board';
import { playOut, type Transcript } from './game';
import { RULE_SETS } from './lines';

/** The ladder of opponents, weakest first. */
export const LEVELS = [
  'beginner',
  'easy',
  'casual',
  'normal',
  'steady',
  'keen',
  'sharp',
  'hard',
  'expert',
  'veteran',
  'elite',
  'champion',
  'master',
] as const;
export type Level = (typeof LEVELS)[number];

export interface Computer {
  level: Level;
  colour: Colour;
}

/** In seconds: each player's time, and what each of their turns adds to it. */
export interface TimeControl {
  start: number;
  increment: number;
}

/** The earlier games of a sitting: the wins of the run's first and second player, and the draws. */
export interface Series {
  first: number;
  second: number;
  draws: number;
}

/** The transcript is where play begins: empty, unless it goes on from a file or an earlier run. */
export interface Options extends Transcript {
  /** Null in a game between two people. */
  computer: Computer | null;
  /** It needs an empty board. Until the colours are chosen, Black stands for the player who opens. */
  opening?: 'swap2';
  timeControl?: TimeControl;
  series?: Series;
  /** Whether the second of two people starts as Black. Each keeps their seat through a sitting. */
  swapped?: boolean;
}

const MAX_POINTS = MAX_SIZE * MAX_SIZE;

export const pointSchema = integer(0, MAX_POINTS - 1);
const pointsSchema = v.pipe(v.array(pointSchema), v.maxLength(MAX_POINTS));

const movesSchema = v.pipe(v.array(integer(PASS, MAX_POINTS - 1)), v.maxLength(2 * MAX_POINTS));
const gameCount = integer(0, 1_000_000);

function isLegal(transcript: Transcript): boolean {
  const stones = [...transcript.setup.black, ...transcript.setup.white];
  return (
    new Set(stones).size === stones.length &&
    stones.every((point) => point < transcript.size * transcript.size) &&
    playOut(transcript).ok
  );
}

const transcriptEntries = {
  size: integer(MIN_SIZE, MAX_SIZE),
  rule: v.picklist(RULE_SETS),
  setup: v.object({ black: pointsSchema, white: pointsSchema }),
  first: v.picklist(COLOURS),
  moves: movesSchema,
};

function legal<Value extends Transcript>(shape: Schema<Value>): Schema<Value> {
  const checked = v.pipe(
    shape,
    v.check((transcript) => isLegal(transcript)),
  );
  // Otherwise the check would still build a board of a size that was just refused.
  return v.config(checked, { abortEarly: true });
}

export const transcriptSchema = legal<Transcript>(v.object(transcriptEntries));

export const computerSchema: Schema<Computer> = v.object({
  level: v.picklist(LEVELS),
  colour: v.picklist(COLOURS),
});

export const optionsSchema = legal<Options>(
  v.object({
    ...transcriptEntries,
    computer: v.nullable(computerSchema),
    opening: v.optional(v.literal('swap2')),
    timeControl: v.optional(v.object({ start: integer(1, 3 * 3600), increment: integer(0, 600) })),
    series: v.optional(v.object({ first: gameCount, second: gameCount, draws: gameCount })),
    swapped: v.optional(v.boolean()),
  }),
);
