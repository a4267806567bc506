import { TICKS_PER_SECOND } from '$lib/core/rules';
import type { Colour } from './board';
import type { TimeControl } from './options';

/** In ticks. */
export interface Clock {
  left: Record<Colour, number>;
  increment: number;
}

export function startClock({ start, increment }: TimeControl): Clock {
  const ticks = start * TICKS_PER_SECOND;
  return { left: { black: ticks, white: ticks }, increment: increment * TICKS_PER_SECOND };
}

export function addIncrement(clock: Clock | null, colour: Colour): void {
  if (clock) clock.left[colour] += clock.increment;
}

/** The players change colours, and each keeps their own time. */
export function swapTimes(clock: Clock | null): void {
  if (clock) clock.left = { black: clock.left.white, white: clock.left.black };
}
