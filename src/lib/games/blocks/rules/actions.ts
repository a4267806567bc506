import * as v from 'valibot';
import { integer } from '$lib/core/rules';

/** As a repeat rate or a soft-drop speed: all the way, at once. */
export const INSTANT = 0;

export const HANDLING_LIMITS = { delay: 20, rate: 6, softDrop: 40 } as const;

export const handlingSchema = v.object({
  /** Ticks from a press to its first repeat. */
  delay: integer(1, HANDLING_LIMITS.delay),
  /** Ticks between repeats. */
  rate: integer(INSTANT, HANDLING_LIMITS.rate),
  /** How many times faster than gravity. */
  softDrop: integer(INSTANT, HANDLING_LIMITS.softDrop),
});
export type Handling = v.InferOutput<typeof handlingSchema>;
export const DEFAULT_HANDLING: Handling = { delay: 10, rate: 2, softDrop: 20 };

export const DIRECTIONS = ['left', 'right', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Side = Exclude<Direction, 'down'>;

export const actionSchema = v.variant('type', [
  // A step is one cell and never repeats: it is what a dragging finger sends.
  v.object({ type: v.picklist(['press', 'release', 'step']), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.literal('turn'), turn: v.picklist([1, 2, 3]) }),
  v.object({ type: v.literal('handling'), handling: handlingSchema }),
  v.object({ type: v.picklist(['undo', 'redo']) }),
  v.object({ type: v.picklist(['drop', 'hold', 'charge', 'releaseKeys', 'giveUp']) }),
]);
export type Action = v.InferOutput<typeof actionSchema>;
