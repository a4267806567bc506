import { entries, logLength } from '$lib/core/log';
import type { Outcome, Rules, Table } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import type { Verified } from '$lib/records/verify';

const MOST_STILLS = 200;
const LEAST_SPACING = 16;

/** A moment of a run. Several actions can share a tick, so it also counts the actions done. */
export interface Moment {
  tick: number;
  done: number;
}

export interface Still extends Moment {
  state: unknown;
}

/** A verified run, with copies of its state along the way so that any moment is quick to reach. */
export interface Film {
  run: Run;
  table: Table;
  /** Null if the run stops before its end, as a bare deal does. */
  outcome: Outcome | null;
  stills: Still[];
}

function takeStills(rules: Rules, { options, seed, log }: Run): Still[] {
  const spacing = Math.max(LEAST_SPACING, Math.ceil(logLength(log) / MOST_STILLS));
  const state = rules.start(options, seed);
  const now: Still = { tick: 0, done: 0, state };
  const stills = [structuredClone(now)];
  for (const [tick, action] of entries(log)) {
    rules.advance(state, tick - now.tick);
    rules.act(state, action);
    now.tick = tick;
    if (++now.done % spacing === 0) stills.push(structuredClone(now));
  }
  return stills;
}

export function makeFilm({ rules, run, state }: Verified): Film {
  const table = rules.table(run.options);
  return { run, table, outcome: rules.outcome(state), stills: takeStills(rules, run) };
}
