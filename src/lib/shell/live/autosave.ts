import { TICKS_PER_SECOND, type Outcome } from '$lib/core/rules';
import type { GameView } from '../contract/game';
import type { LiveRun } from './live-run.svelte';
import { keepRun } from './saves';

/**
 * Saves a run after every turn, at each pause and once a second in between, until its outcome or
 * until the returned function is called.
 */
export function autosave(
  live: LiveRun,
  pace: GameView['pace'],
  onend: (outcome: Outcome) => void,
): () => void {
  let savedAt = -Infinity;

  function save(): void {
    const { run, outcome, status } = live;
    const moving = pace === 'realtime' && status === 'playing';
    if (moving && run.ticks - savedAt < TICKS_PER_SECOND) return;
    savedAt = run.ticks;
    // A finished run too: a closing page cannot finish writing its record, so the next visit does.
    void keepRun(run);
    if (!outcome) return;
    stop();
    onend(outcome);
  }

  const stop = live.onChange(save);
  save();
  return stop;
}
