import * as v from 'valibot';
import { entries, logLength } from './log';
import { ok, refuse, type Result } from './result';
import type { GameTypes, Rules } from './rules';
import { MAX_LOG_LENGTH, MAX_TICKS, type Run } from './run';

export type ReplayProblem =
  | { kind: 'tooLong' }
  | { kind: 'badOptions' }
  | { kind: 'badLog' }
  /** The log's entry number `entry`, counted from 1, is not a legal action. */
  | { kind: 'illegalAction'; entry: number };

export interface Replayed<T extends GameTypes = GameTypes> {
  /** The run with its options and actions as the rules parsed them. */
  run: Run<T>;
  /** The state at the run's last tick. */
  state: T['state'];
}

function parseRun<T extends GameTypes>(rules: Rules<T>, run: Run): Result<Run<T>, ReplayProblem> {
  if (run.ticks > MAX_TICKS || logLength(run.log) > MAX_LOG_LENGTH) {
    return refuse({ kind: 'tooLong' });
  }
  const options = v.safeParse(rules.options, run.options);
  if (!options.success) return refuse({ kind: 'badOptions' });
  const actions = v.safeParse(v.array(rules.action), run.log.actions, { abortEarly: true });
  if (!actions.success) return refuse({ kind: 'badLog' });
  const log = { actions: actions.output, steps: run.log.steps };
  return ok({ ...run, options: options.output, log });
}

/** Plays a run from its seed to its last tick, trusting nothing in it but its outer shape. */
export function replay<T extends GameTypes>(
  rules: Rules<T>,
  unchecked: Run,
): Result<Replayed<T>, ReplayProblem> {
  const parsed = parseRun(rules, unchecked);
  if (!parsed.ok) return parsed;
  const run = parsed.value;

  const state = rules.start(run.options, run.seed);
  let now = 0;
  let entry = 0;
  for (const [tick, action] of entries(run.log)) {
    entry++;
    if (action === undefined || tick > run.ticks) return refuse({ kind: 'badLog' });
    rules.advance(state, tick - now);
    now = tick;
    if (!rules.act(state, action).ok) return refuse({ kind: 'illegalAction', entry });
  }
  rules.advance(state, run.ticks - now);
  return ok({ run, state });
}
