import { makeCsv } from '$lib/records/share/csv';
import { EVERYTHING, oneOfEachTable, scanRecords } from '$lib/records/queries/history';
import type { RunRecord } from '$lib/records/record';
import type { Game } from '../../contract/game';
import { tableNamer } from '../../history/table-names';
import { t } from './words';

async function* allRecords(signal: AbortSignal): AsyncGenerator<RunRecord[]> {
  for await (const batch of scanRecords(EVERYTHING)) {
    signal.throwIfAborted();
    yield batch;
  }
}

/** Made on the page, a batch at a time, because only the games' views can name their tables. */
export async function recordsAsCsv(games: Game[], signal: AbortSignal): Promise<Blob> {
  const name = await tableNamer(games, await oneOfEachTable());
  const { columns, results, yes, no } = t;
  const nameTable = ({ game, table }: RunRecord): ReturnType<typeof name> => name(game, table);
  return makeCsv(allRecords(signal), { columns, results, yes, no, nameTable });
}
