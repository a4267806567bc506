// What one autosave costs early and late in a run of Blocks. The two should be alike.
import 'fake-indexeddb/auto';
import { emptyLog, entries, logLength, logWriter } from '$lib/core/log';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { SavedRun } from '$lib/records/db/saved-runs';
import { playSample, sampleGames } from '../../tools/records/sample-runs';
import { median, percentile, round } from './support/figures';

const SAVES = 60;
const MOVES_A_SECOND = 6;

const blocks = (await sampleGames()).find(({ rules }) => rules.id === 'blocks');
const { run: sample } = playSample(blocks, 'marathon-easy', { patience: 200 });
// Saving never replays, so the bot's moves may repeat for as long as the run has to last.
const moves = [...entries(sample.log)].map(([, action]) => action);

/** Saves each second, as the app does. The last minute's saves are timed. */
async function measure(minutes: number) {
  const run = { ...sample, id: `${minutes}`, ticks: 0, log: emptyLog() };
  const [saved, append] = [new SavedRun(run), logWriter(run.log)];
  const times: number[] = [];
  for (let second = 0; second < minutes * 60; second++) {
    for (let move = 0; move < MOVES_A_SECOND; move++) {
      run.ticks += TICKS_PER_SECOND / MOVES_A_SECOND;
      append(run.ticks, moves[logLength(run.log) % moves.length]);
    }
    const start = performance.now();
    await saved.save();
    times.push(performance.now() - start);
  }
  const last = times.slice(-SAVES);
  const [middle, slow] = [median(last), percentile(last, 95)].map((ms) => round(ms, 2));
  return { minutes, moves: logLength(run.log), 'median ms': middle, 'p95 ms': slow };
}

await measure(10); // Warms the compiler up.
console.table([await measure(1), await measure(120)]);
