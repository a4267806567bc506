import * as v from 'valibot';
import {
  daySchema,
  integer,
  type Outcome,
  type Rules,
  type Schema,
  type Table,
} from '$lib/core/rules';
import {
  count,
  finalScoreSchema,
  nameSchema,
  ORIGINS,
  rivalSchema,
  type Origin,
  type Rival,
  type Run,
} from '$lib/core/run';
import { standingOf } from './standing';

/** A finished run's summary: all that the history needs, so it never loads a replay to draw itself. */
export interface RunRecord extends Outcome {
  /** The run's id, so that no run is recorded twice. */
  id: string;
  game: string;
  /** The version of the rules that it was played under. */
  version: number;
  table: Table;
  tableKey: string;
  names: string[];
  origin: Origin;
  rival?: Rival;
  /** When the run ended, in milliseconds since 1970. */
  date: number;
  /** Sorts a table, least first. An unranked record has none, which keeps it out of that index. */
  standing?: number;
}

/** Up to the year 9999, so that every date can be written. */
export const dateSchema: Schema<number> = integer(0, 253_402_000_000_000);

/** The first release wrote no versions, having only one. */
const version = v.optional(count, 1);

const recordSchema: Schema<RunRecord> = v.object({
  ...finalScoreSchema.entries,
  aided: v.boolean(),
  // No list of records reads these, so damage among them is no reason to hide a row.
  stats: v.fallback(v.record(v.string(), v.number()), {}),
  players: v.optional(v.array(v.pick(finalScoreSchema, ['result', 'score']))),
  id: v.string(),
  game: v.string(),
  version,
  table: v.object({
    mode: v.string(),
    level: v.string(),
    version,
    by: v.picklist(['score', 'time', 'tally']),
    day: v.optional(daySchema),
    title: v.optional(v.string()),
    par: v.optional(v.array(count)),
  }),
  tableKey: v.string(),
  names: v.pipe(v.array(nameSchema), v.minLength(1)),
  origin: v.picklist(ORIGINS),
  rival: v.optional(rivalSchema),
  date: dateSchema,
  standing: v.optional(v.number()),
});

/** Rows are checked as they are read, so that a damaged one takes no other with it. */
export function parseRecord(row: unknown): RunRecord | null {
  const parsed = v.safeParse(recordSchema, row, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}

export function tableKey(game: string, table: Pick<Table, 'mode' | 'level' | 'version'>): string {
  const key = `${game}/${table.mode}/${table.level}`;
  return table.version === 1 ? key : `${key}/${table.version}`;
}

export function summarise(
  rules: Pick<Rules, 'table' | 'freeAids'>,
  { id, game, version, options, names, origin, rival }: Run,
  outcome: Outcome,
  date: number,
): RunRecord {
  const table = rules.table(options);
  const record = { ...outcome, id, game, version, table, names, origin, date };
  return {
    ...record,
    ...(rival && { rival }),
    tableKey: tableKey(game, table),
    standing: standingOf(record, rules.freeAids),
  };
}
