import { tickLockDelay } from './falling';
import { end, lock } from './locking';
import { goalOf, hasGravity } from './modes';
import { descend, settle, tickGravity, tickRepeat } from './motion';
import type { Event, State } from './state';

/** A hard drop this soon after a piece locks by itself was meant for that piece, not the next. */
export const LATE_DROP_TICKS = 15;

function tick(state: State, events: Event[]): void {
  state.ticks++;
  tickRepeat(state, events);
  tickGravity(state);
  settle(state, events);

  if (hasGravity(state.options) && tickLockDelay(state.field, state.falling)) {
    descend(state, Infinity, 0);
    lock(state, events);
    if (state.ending) return;
    state.dropFrom = state.ticks + LATE_DROP_TICKS;
    settle(state, events);
  }
  if (state.ticks === goalOf(state.options).ticks) end(state, 'time', events);
}

export function advance(state: State, ticks: number): Event[] {
  const events: Event[] = [];
  for (let done = 0; done < ticks && !state.ending; done++) tick(state, events);
  return events;
}
