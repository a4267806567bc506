import { ok, refuse, type Result } from '$lib/core/result';
import type { Refusal, SnakeEvent, State } from '../state';
import type { Twist } from './twist';

export function setBoost(state: State, boosting: boolean): Result<SnakeEvent[], Refusal> {
  const { twists, things } = state;
  if (!twists.includes('boost') || things.boosting === boosting) return refuse({ kind: 'notNow' });
  things.boosting = boosting;
  return ok(boosting ? [{ kind: 'boosted' }] : []);
}

/** While its key is held, the snake goes twice as fast, and fruit is worth twice as much. */
export const boost: Twist = {
  pace: ({ things }, ticks) => (things.boosting ? Math.ceil(ticks / 2) : ticks),
  worth: ({ things }, points) => (things.boosting ? 2 * points : points),
};
