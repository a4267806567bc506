import type { Rules } from './rules';

/** A moment of a run. Several actions can share a tick, so it also counts the actions done. */
export interface Moment {
  tick: number;
  done: number;
}

export interface Snapshot extends Moment {
  state: unknown;
}

/** A verified run's log, as `entries` gives it. */
export type Script = [tick: number, action: unknown][];

/** Plays on until either the tick or the count of actions would pass `to`. The state changes in place. */
export function playForward(
  rules: Rules,
  script: Script,
  { state, tick, done }: Snapshot,
  to: Moment,
): { snapshot: Snapshot; events: unknown[] } {
  const events: unknown[][] = [];
  for (; done < to.done && script[done][0] <= to.tick; done++) {
    const [due, action] = script[done];
    events.push(rules.advance(state, due - tick));
    tick = due;
    const result = rules.act(state, action);
    if (result.ok) events.push(result.value);
  }
  events.push(rules.advance(state, to.tick - tick));
  return { snapshot: { state, tick: to.tick, done }, events: events.flat() };
}
