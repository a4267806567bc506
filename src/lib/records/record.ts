import type { Outcome, Table } from '$lib/core/rules';
import type { Origin, Run } from '$lib/core/run';

/** A finished run's summary: all that the history needs, so it never loads a replay to draw itself. */
export interface RunRecord extends Outcome {
  /** The run's id, so that no run is recorded twice. */
  id: string;
  game: string;
  table: Table;
  tableKey: string;
  names: string[];
  origin: Origin;
  /** When the run ended, in milliseconds since 1970. */
  date: number;
  /** Sorts a table, least first. An unranked record has none, which keeps it out of that index. */
  standing?: number;
}

export function tableKey(game: string, table: Pick<Table, 'mode' | 'level'>): string {
  return `${game}/${table.mode}/${table.level}`;
}

function standing(origin: Origin, table: Table, outcome: Outcome): number | undefined {
  if (origin !== 'fresh' && origin !== 'daily') return undefined;
  if (table.by === 'score') return 0 - outcome.score;
  if (table.by === 'time' && outcome.result === 'won') return outcome.ticks + outcome.penalty;
  return undefined;
}

export function summarise(run: Run, table: Table, outcome: Outcome, date: number): RunRecord {
  return {
    ...outcome,
    id: run.id,
    game: run.game,
    table,
    tableKey: tableKey(run.game, table),
    names: run.names,
    origin: run.origin,
    date,
    standing: standing(run.origin, table, outcome),
  };
}
