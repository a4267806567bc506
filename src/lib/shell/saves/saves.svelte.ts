import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import type { Rules } from '$lib/core/rules';
import { causeOf, type StorageFailure } from '$lib/records/db/database';
import {
  dropSavedRun,
  listSavedRuns,
  loadSavedRun,
  summaryOf,
  type SavedRun,
  type SavedSummary,
} from '$lib/records/db/saved-runs';

const RETRY_MS = 3000;

/** A run that storage has refused. Until the page closes it can still be continued. */
export interface Unsaved {
  saved: SavedRun;
  finished: boolean;
  cause: StorageFailure;
  /** When it was last played. */
  savedAt: number;
  retry(): unknown;
}

/** By the run's id. */
const unsaved = new SvelteMap<string, Unsaved>();
const latestWrites = new WeakMap<SavedRun, Promise<void>>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Reactive. */
export function unsavedRuns(): Unsaved[] {
  return [...unsaved.values()];
}

export function retryUnsaved(): void {
  clearTimeout(timer);
  timer = undefined;
  for (const { retry } of unsavedRuns()) retry();
}

/**
 * Waits for a write, and gives the cause if it failed. Then `retry` is called every few seconds,
 * unless trying again cannot help.
 */
export async function attempt(
  writing: Promise<void>,
  run: Omit<Unsaved, 'cause'>,
): Promise<StorageFailure | null> {
  const { id } = run.saved.run;
  latestWrites.set(run.saved, writing);
  const cause = await writing.then(() => null, causeOf);
  // An earlier write may end after a later one has failed, and says nothing of what that one held.
  if (latestWrites.get(run.saved) !== writing) return cause;
  if (cause === null || cause === 'conflict') unsaved.delete(id);
  else unsaved.set(id, { ...run, cause });
  if (cause === 'full' || cause === 'failed') timer ??= setTimeout(retryUnsaved, RETRY_MS);
  return cause;
}

/** Where storage is turned off there is nothing to read. Any other failure is not "nothing". */
function orNone<Value>(reading: Promise<Value>, none: Value): Promise<Value> {
  return reading.catch((error: unknown) => {
    if (causeOf(error) === 'off') return none;
    throw error;
  });
}

/** Of every game, the one last played first. Rejects if storage cannot be read. */
export async function runsUnderWay(): Promise<SavedSummary[]> {
  const stored = await orNone(listSavedRuns(), []);
  return [
    ...unsavedRuns().map(({ saved, savedAt, finished }) => ({
      ...summaryOf(saved.run, savedAt),
      finished,
    })),
    ...stored.filter(({ id }) => !unsaved.has(id)),
  ].sort((a, b) => b.savedAt - a.savedAt);
}

export async function openSavedRun(id: string): Promise<SavedRun | 'damaged' | null> {
  return unsaved.get(id)?.saved ?? orNone(loadSavedRun(id), null);
}

/** A run that stays because this failed is only offered again. */
export async function discardRun(id: string): Promise<void> {
  await dropSavedRun(id).catch(() => {});
  // Only now, as the run's last save may have been failing meanwhile.
  unsaved.delete(id);
}

/** Undefined for a run that this release cannot read. */
export function slotOf(versions: Rules[], run: SavedSummary): string | null | undefined {
  const rules = versions.find(({ version }) => version === run.version);
  return rules && v.is(rules.options, run.options) ? rules.slot(run.options) : undefined;
}
