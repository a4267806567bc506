import { ok, refuse, type Result } from '$lib/core/result';
import type { Refusal, SnakeEvent, State } from '../state';
import type { Twist } from './twist';

/** The steps at speed before fruit scores double, so that a tap at the last moment earns nothing. */
const RUN_UP = 3;

export function setBoost(state: State, boosting: boolean): Result<SnakeEvent[], Refusal> {
  const { twists, things } = state;
  if (!twists.includes('boost') || things.boosting === boosting) return refuse({ kind: 'notNow' });
  things.boosting = boosting;
  return ok(boosting ? [{ kind: 'boosted' }] : []);
}

/** Whether fruit that the next step reaches will score double, if the key is still held. */
export function isAtFullBoost({ things }: State): boolean {
  return things.boosting && things.boostedSteps >= RUN_UP;
}

/** While its key is held, the snake goes twice as fast. A step keeps the pace at which it began. */
export const boost: Twist = {
  afterMove({ things }, { isRival }) {
    if (!isRival) things.boostedSteps = things.boosting ? things.boostedSteps + 1 : 0;
  },
  pace: ({ things }, ticks) => (things.boostedSteps > 0 ? Math.ceil(ticks / 2) : ticks),
  worth: ({ things }, points) => (things.boostedSteps > RUN_UP ? 2 * points : points),
};
