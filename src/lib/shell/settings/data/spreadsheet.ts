import { t } from '$lib/i18n';
import { makeCsv } from '$lib/records/share/csv';
import { EVERYTHING, scanRecords } from '$lib/records/queries/history';
import type { RunRecord } from '$lib/records/record';
import type { Game } from '../../contract/game';
import { isEndless } from '../../history/record-text';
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
  const name = await tableNamer(games);
  const nameTable = ({ game, table }: RunRecord): ReturnType<typeof name> => name(game, table);
  return makeCsv(allRecords(signal), {
    columns: COLUMNS.map((column) => t(`data.columns.${column}`)),
    // An endless run always ends in a crash, and that is no defeat.
    result: (record) =>
      isEndless(games, record) && record.result === 'lost'
        ? t('data.finished')
        : t(`data.results.${record.result}`),
    yes: t('data.yes'),
    no: t('data.no'),
    nameTable,
  });
}
