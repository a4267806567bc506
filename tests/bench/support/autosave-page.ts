// Runs in the page, on the browser's own IndexedDB.
import { emptyLog, entries, logLength, logWriter } from '$lib/core/log';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { loadSavedRun, SavedRun } from '$lib/records/db/saved-runs';

const MOVES_A_SECOND = 6;

/** Saves after each second of play, as the app does, and gives the time of each save. */
async function playAndSave(sample: Run, minutes: number) {
  // Saving never replays, so the bot's moves may repeat for as long as the run has to last.
  const moves = [...entries(sample.log)].map(([, action]) => action);
  const run = { ...sample, id: crypto.randomUUID(), ticks: 0, log: emptyLog() };
  const [saved, append] = [new SavedRun(run), logWriter(run.log)];
  const saves = [];
  while (saves.length < minutes * 60) {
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
    saves.push({ script, stored: performance.now() - start });
  }
  const start = performance.now();
  const loaded = await loadSavedRun(run.id);
  return { saves, moves: logLength(loaded.run.log), loading: performance.now() - start };
}

Object.assign(window, { playAndSave });
