import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Schema } from '$lib/core/rules';
import { database, write } from '$lib/records/db/database';

/** A remembered choice. Reading `value` is reactive; to change it, assign a whole new value. */
export interface Setting<Value> {
  value: Value;
}

let stored: Record<string, unknown> = $state.raw({});

/** Runs before the first page shows. Without storage, choices last until the page closes. */
export async function loadSettings(): Promise<void> {
  try {
    const rows = await (await database()).getAll('settings');
    stored = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  } catch {
    // The player hears of it when a run cannot be saved, which is when it matters.
  }
}

/** A game's own keys begin with its id, as in `snake.background`. */
export function setting<Value>(
  key: string,
  schema: Schema<Value>,
  fallback: Value,
): Setting<Value> {
  // In two steps, so that a change to another setting does not make this one a new object.
  const raw = $derived(stored[key]);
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
      stored = { ...untrack(() => stored), [key]: value };
      write(['settings'], (tx) => [tx.store.put({ key, value })]).catch(() => {});
    },
  };
}
