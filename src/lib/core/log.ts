/**
 * Every accepted action of a run, in order. Each distinct action is stored once; `steps` holds two
 * numbers an entry: the ticks since the entry before, and an index into `actions`.
 */
export interface Log<Action = unknown> {
  actions: Action[];
  steps: number[];
}

export function emptyLog<Action>(): Log<Action> {
  return { actions: [], steps: [] };
}

export function logLength(log: Log): number {
  return log.steps.length / 2;
}

export function* entries<Action>(log: Log<Action>): Generator<[tick: number, action: Action]> {
  let tick = 0;
  for (let index = 0; index < log.steps.length; index += 2) {
    tick += log.steps[index];
    yield [tick, log.actions[log.steps[index + 1]]];
  }
}

/** Returns a function that adds to the end of `log` in constant time. */
export function logWriter<Action>(log: Log<Action>): (tick: number, action: Action) => void {
  const indexes = new Map(log.actions.map((action, index) => [JSON.stringify(action), index]));
  let lastTick = 0;
  for (const [tick] of entries(log)) lastTick = tick;

  return (tick, action) => {
    const key = JSON.stringify(action);
    // Storing the parsed key keeps the log apart from any object that the caller still holds.
    const index = indexes.get(key) ?? log.actions.push(JSON.parse(key)) - 1;
    indexes.set(key, index);
    log.steps.push(tick - lastTick, index);
    lastTick = tick;
  };
}
