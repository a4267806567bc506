import * as v from 'valibot';
import { integer, type Schema } from '$lib/core/rules';
import { COLOURS, MAX_SIZE, MIN_SIZE, type Colour } from './board';
import { playOut, type Transcript } from './game';
import { RULE_SETS } from './lines';

export const LEVELS = ['easy', 'normal', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export interface Computer {
  level: Level;
  colour: Colour;
}

/** The transcript is where play begins: empty, unless it goes on from a file or an earlier run. */
export interface Options extends Transcript {
  /** Null in a game between two people. */
  computer: Computer | null;
}

const MAX_POINTS = MAX_SIZE * MAX_SIZE;

export const pointSchema = integer(0, MAX_POINTS - 1);
const pointsSchema = v.pipe(v.array(pointSchema), v.maxLength(MAX_POINTS));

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
  moves: pointsSchema,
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

export const optionsSchema = legal<Options>(
  v.object({
    ...transcriptEntries,
    computer: v.nullable(v.object({ level: v.picklist(LEVELS), colour: v.picklist(COLOURS) })),
  }),
);
