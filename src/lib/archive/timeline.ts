import { entries, logLength } from '$lib/core/log';
import type { Snapshot } from '$lib/core/playback';
import type { Outcome, Rules, Table } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import type { Verified } from '$lib/core/verify';

const MOST_SNAPSHOTS = 200;
const LEAST_SPACING = 16;

/** A verified run, with copies of its state along the way so that any moment is quick to reach. */
export interface ReplayTimeline {
  run: Run;
  table: Table;
  /** Null if the run stops before its end, as a bare deal does. */
  outcome: Outcome | null;
  snapshots: Snapshot[];
}

function takeSnapshots(rules: Rules, { options, seed, log }: Run): Snapshot[] {
  const spacing = Math.max(LEAST_SPACING, Math.ceil(logLength(log) / MOST_SNAPSHOTS));
  const state = rules.start(options, seed);
  const now: Snapshot = { tick: 0, done: 0, state };
  const snapshots = [structuredClone(now)];
  for (const [tick, action] of entries(log)) {
    rules.advance(state, tick - now.tick);
    rules.act(state, action);
    now.tick = tick;
    if (++now.done % spacing === 0) snapshots.push(structuredClone(now));
  }
  return snapshots;
}

export function makeTimeline({ rules, run, state }: Verified): ReplayTimeline {
  const table = rules.table(run.options);
  return { run, table, outcome: rules.outcome(state), snapshots: takeSnapshots(rules, run) };
}
