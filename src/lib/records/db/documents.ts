import * as v from 'valibot';
import type { Schema } from '$lib/core/rules';
import { database, startingWith, write } from './database';

/** One kind of document of one game. Backups carry them all. Each method rejects if storage fails. */
export interface DocumentStore<Value> {
  /** Null if there is none, or it does not fit the schema. */
  get(id: string): Promise<Value | null>;
  all(): Promise<{ id: string; value: Value }[]>;
  put(id: string, value: Value): Promise<void>;
  remove(id: string): Promise<void>;
}

export function documentStore<Value>(
  game: string,
  kind: string,
  schema: Schema<Value>,
): DocumentStore<Value> {
  return {
    async get(id) {
      const parsed = v.safeParse(
        schema,
        (await (await database()).get('documents', [game, kind, id]))?.value,
      );
      return parsed.success ? parsed.output : null;
    },
    async all() {
      const rows = await (await database()).getAll('documents', startingWith(game, kind));
      return rows.flatMap(({ id, value }) => {
        const parsed = v.safeParse(schema, value);
        return parsed.success ? [{ id, value: parsed.output }] : [];
      });
    },
    async put(id, value) {
      const row = { game, kind, id, value: v.parse(schema, value) };
      await write(['documents'], (tx) => [tx.store.put(row)]);
    },
    remove: (id) => write(['documents'], (tx) => [tx.store.delete([game, kind, id])]),
  };
}
