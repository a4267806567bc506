// Runs in the page, on the browser's own IndexedDB.
import { emptyLog, entries, logLength, logWriter } from '$lib/core/log';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { loadSavedRun, SavedRun } from '$lib/records/db/saved-runs';

const MOVES_A_SECOND = 6;
const TIMED_SAVES = 60;

/** A new run, and a function that plays a second of it and saves, as the app does. */
function begin(sample: Run) {
  // Saving never replays, so the bot's moves may repeat for as long as the run has to last.
  const moves = [...entries(sample.log)].map(([, action]) => action);
  const run = { ...sample, id: crypto.randomUUID(), ticks: 0, log: emptyLog() };
  const [saved, append] = [new SavedRun(run), logWriter(run.log)];
  async function playSecond() {
    for (let move = 0; move < MOVES_A_SECOND; move++) {
      run.ticks += TICKS_PER_SECOND / MOVES_A_SECOND;
      append(run.ticks, moves[logLength(run.log) % moves.length]);
    }
    const start = performance.now();
    const saving = saved.save();
    // The requests are made, and their values copied, in the microtasks that follow.
    for (let turn = 0; turn < 10; turn++) await null;
    const script = performance.now() - start;
    await saving;
    return { script, stored: performance.now() - start };
  }
  return { id: run.id, playSecond, saves: [] };
}

/** Plays runs of these lengths. Their last minutes take turns, so that a busy moment falls on all alike. */
async function timeSaves(sample: Run, lengths: number[]) {
  const runs = lengths.map((minutes) => ({ minutes, ...begin(sample) }));
  for (const { minutes, playSecond } of runs) {
    for (let second = TIMED_SAVES; second < minutes * 60; second++) await playSecond();
  }
  for (let second = 0; second < TIMED_SAVES; second++) {
    for (const { saves, playSecond } of runs) saves.push(await playSecond());
  }
  const results = [];
  for (const { id, minutes, saves } of runs) {
    const start = performance.now();
    const { run } = await loadSavedRun(id);
    results.push({ minutes, saves, moves: logLength(run.log), loading: performance.now() - start });
  }
  return results;
}

Object.assign(window, { timeSaves });
