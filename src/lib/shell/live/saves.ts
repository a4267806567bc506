import * as v from 'valibot';
import { runSchema, type Run } from '$lib/core/run';
import type { RunRecord } from '$lib/records/record';
import { putRecord } from '$lib/records/queries/rankings';
import {
  dropSavedRun,
  gamesWithSavedRuns,
  loadSavedRun,
  saveRun,
} from '$lib/records/db/saved-runs';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { t } from '../words';

/**
 * Runs that storage refused, by game. Until the page closes they can still be continued, which for
 * a finished one is another try at recording it.
 */
const unsaved = new Map<string, Run>();
let warned = false;

export async function keepRun(run: Run): Promise<void> {
  try {
    await saveRun(run);
    unsaved.delete(run.game);
    warned = false;
  } catch {
    unsaved.set(run.game, run);
    if (!warned) notify(t.cannotSave);
    warned = true;
  }
}

/** Stores a finished run's record in place of its save. False if storage refused. */
export async function recordRun(record: RunRecord, run: Run): Promise<boolean> {
  try {
    await putRecord(record, run);
    unsaved.delete(run.game);
    return true;
  } catch {
    unsaved.set(run.game, run);
    return false;
  }
}

/** For a run that has ended and is not to be recorded. */
export async function forgetRun(game: string): Promise<void> {
  await dropSavedRun(game).catch(() => {});
  // Only now, as the run's last save may have been failing meanwhile.
  unsaved.delete(game);
}

export async function keptRun(game: string): Promise<Run | 'damaged' | null> {
  const row = unsaved.get(game) ?? (await loadSavedRun(game).catch(() => undefined));
  if (row === undefined) return null;
  const parsed = v.safeParse(runSchema, row);
  return parsed.success ? parsed.output : 'damaged';
}

export async function gamesUnderWay(): Promise<string[]> {
  return [...unsaved.keys(), ...(await gamesWithSavedRuns().catch(() => []))];
}
