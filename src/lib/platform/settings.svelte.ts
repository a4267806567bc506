import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import type { Schema } from '$lib/core/rules';
import { database } from '$lib/records/database';

/** A remembered choice. Reading `value` is reactive; to change it, assign a whole new value. */
export interface Setting<Value> {
  value: Value;
}

const stored = new SvelteMap<string, unknown>();

/** Runs before the first page shows. Without storage, choices last until the page closes. */
export async function loadSettings(): Promise<void> {
  try {
    for (const { key, value } of await (await database()).getAll('settings'))
      stored.set(key, value);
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
  const current = $derived.by(() => {
    const parsed = v.safeParse(schema, stored.get(key));
    return parsed.success ? parsed.output : fallback;
  });
  return {
    get value() {
      return current;
    },
    set value(chosen) {
      const value: unknown = $state.snapshot(chosen);
      stored.set(key, value);
      database()
        .then((db) => db.put('settings', { key, value }))
        .catch(() => {});
    },
  };
}
