import * as v from 'valibot';
import { replay } from '$lib/core/replay';
import { runSchema } from '$lib/core/run';
import { loadReplay } from '$lib/records/db/records';
import { bestRecords } from '$lib/records/queries/rankings';
import { tableKey } from '$lib/records/record';
import type { Play } from '$lib/shell/contract/play';
import { fieldRules } from '../rules';
import type { FieldTypes } from '../rules/state';

/**
 * The splits of the table's best run, from its replay. A run being played is set against the best
 * before it. None where there is no such run, or where the best is the one being watched.
 */
export async function loadBestSplits({ run, watching }: Play<FieldTypes>): Promise<number[]> {
  const records = await bestRecords(tableKey(run.game, fieldRules.table(run.options)), 2);
  const best = records.slice(0, watching ? 1 : 2).find(({ id }) => id !== run.id);
  if (!best) return [];
  const replayed = replay(fieldRules, v.parse(runSchema, await loadReplay(best.id)));
  return replayed.ok ? replayed.value.state.technique.splits : [];
}
