import { t } from '$lib/i18n';
import { makeCsv } from '$lib/records/share/csv';
import { EVERYTHING, oneOfEachTable, scanRecords } from '$lib/records/queries/history';
import type { RunRecord } from '$lib/records/record';
import type { Game } from '../../contract/game';
import { tableNamer } from '../../history/table-names';

// prettier-ignore
const COLUMNS = [
  'date', 'game', 'mode', 'level', 'name', 'secondName', 'result', 'score', 'seconds', 'aided', 'ranked',
] as const;

async function* allRecords(signal: AbortSignal): AsyncGenerator<RunRecord[]> {
  for await (const batch of scanRecords(EVERYTHING)) {
    signal.throwIfAborted();
    yield batch;
  }
}

/** Made on the page, a batch at a time, because only the games' views can name their tables. */
export async function recordsAsCsv(games: Game[], signal: AbortSignal): Promise<Blob> {
  const name = await tableNamer(games, await oneOfEachTable());
  const nameTable = ({ game, table }: RunRecord): ReturnType<typeof name> => name(game, table);
  return makeCsv(allRecords(signal), {
    columns: COLUMNS.map((column) => t(`data.columns.${column}`)),
    results: {
      won: t('data.results.won'),
      lost: t('data.results.lost'),
      drawn: t('data.results.drawn'),
    },
    yes: t('data.yes'),
    no: t('data.no'),
    nameTable,
  });
}
