import { untrack } from 'svelte';
import * as v from 'valibot';
import { listeners } from '$lib/core/listeners';
import type { Schema } from '$lib/core/rules';
import { causeOf, database, type StorageFailure } from '$lib/records/db/database';
import { RowWriter } from '$lib/records/db/row-writer';

/** A remembered choice. Reading `value` is reactive; to change it, assign a whole new value. */
export interface Setting<Value> {
  value: Value;
}

let values: Record<string, unknown> = $state.raw({});
const writers: Record<string, RowWriter<'settings'> | undefined> = {};
/** By key, the latest choice that storage does not have yet. */
const unsaved: Record<string, { value: unknown } | undefined> = {};

const failures = listeners<StorageFailure>();
/** Hears that a choice was not stored. After a conflict the other tab's choice stands. */
export const onSettingFailure = failures.add;

/** Runs before the first page shows, and whenever the settings may have been changed elsewhere. */
export async function loadSettings(): Promise<void> {
  const rows = await (await database()).getAll('settings');
  for (const row of rows.filter(({ key }) => !unsaved[key])) {
    writers[row.key] = new RowWriter('settings', [row.key], row);
    if (JSON.stringify(row.value) !== JSON.stringify(values[row.key])) {
      values = { ...values, [row.key]: row.value };
    }
  }
}

async function store(key: string, value: unknown): Promise<void> {
  const choice = (unsaved[key] = { value });
  try {
    await (writers[key] ??= new RowWriter('settings', [key])).put({ key, value });
    if (unsaved[key] === choice) unsaved[key] = undefined;
  } catch (error) {
    const cause = causeOf(error);
    // After any other failure, the choice holds until the page closes.
    if (cause === 'conflict') {
      unsaved[key] = undefined;
      await loadSettings().catch(() => {});
      if (values[key] === value && !unsaved[key]) return;
    }
    failures.tell(cause);
  }
}

/** A game's own keys begin with its id, as in `snake.background`. */
export function setting<Value>(
  key: string,
  schema: Schema<Value>,
  fallback: Value,
): Setting<Value> {
  // In two steps, so that a change to another setting does not make this one a new object.
  const raw = $derived(values[key]);
  const current = $derived.by(() => {
    const parsed = v.safeParse(schema, raw);
    return parsed.success ? parsed.output : fallback;
  });
  return {
    get value() {
      return current;
    },
    set value(chosen) {
      // Through JSON, as IndexedDB cannot store Svelte's proxies.
      const value: unknown = JSON.parse(JSON.stringify(chosen));
      values = { ...untrack(() => values), [key]: value };
      void store(key, value);
    },
  };
}
