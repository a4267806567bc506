import * as v from 'valibot';
import type { Schema } from '$lib/core/rules';
import { database, startingWith } from './database';
import { RowWriter } from './row-writer';
import type { Revised } from './schema';

/** A document as this tab read it. A change is refused, as a conflict, if another tab's came first. */
export interface StoredDocument<Value> {
  id: string;
  value: Value;
  replace(value: Value): Promise<void>;
  remove(): Promise<void>;
}

/** One kind of document of one game. Backups carry them all. Each method rejects if storage fails. */
export interface DocumentStore<Value> {
  /** Null if there is none, or it does not fit the schema. */
  get(id: string): Promise<StoredDocument<Value> | null>;
  all(): Promise<StoredDocument<Value>[]>;
  /** A conflict if the id is taken. */
  add(id: string, value: Value): Promise<StoredDocument<Value>>;
}

export function documentStore<Value>(
  game: string,
  kind: string,
  schema: Schema<Value>,
): DocumentStore<Value> {
  function handle(id: string, value: Value, seen?: Revised): StoredDocument<Value> {
    const writer = new RowWriter('documents', [game, kind, id], seen);
    return {
      id,
      value,
      replace: async (next) => writer.put({ game, kind, id, value: v.parse(schema, next) }),
      remove: () => writer.remove(),
    };
  }

  async function read(...id: string[]): Promise<StoredDocument<Value>[]> {
    const rows = await (await database()).getAll('documents', startingWith(game, kind, ...id));
    return rows.flatMap((row) => {
      const parsed = v.safeParse(schema, row.value);
      return parsed.success ? [handle(row.id, parsed.output, row)] : [];
    });
  }

  return {
    get: async (id) => (await read(id)).at(0) ?? null,
    all: () => read(),
    async add(id, value) {
      const added = handle(id, value);
      await added.replace(value);
      return added;
    },
  };
}
