// Bundled by smoke.ts and run inside each browser.
import { replay } from '$lib/core/replay';
import type { Run } from '$lib/core/run';
import { findRules } from '$lib/games/rulebook';

/** Each run's outcome and whole last state, as JSON. */
async function replayAll(runs: Run[]) {
  const results = runs.map(async (run) => {
    const rules = await findRules(run.game, run.version);
    const replayed = rules && replay(rules, run);
    if (!replayed?.ok) return { problem: replayed?.problem ?? 'no such rules' };
    return { outcome: rules?.outcome(replayed.value.state), state: replayed.value.state };
  });
  return JSON.stringify(await Promise.all(results));
}

Object.assign(globalThis, { replayAll });
