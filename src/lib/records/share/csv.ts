import Papa from 'papaparse';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { localTime } from '../days';
import type { RunRecord } from '../record';

/** A spreadsheet runs a cell that begins like this; Excel in Chinese also takes the wide signs. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;
/** Without it, Excel reads the file in the system's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** The words of the file, in the player's language. */
export interface CsvWords {
  /** Date, game, mode, level, name, second name, result, score, seconds, aided, ranked. */
  columns: string[];
  result(record: RunRecord): string;
  yes: string;
  no: string;
  nameTable(record: RunRecord): { game: string; mode: string; level: string };
}

function cells(record: RunRecord, words: CsvWords): (string | number)[] {
  const { game, mode, level } = words.nameTable(record);
  const [name, secondName = ''] = record.names;
  const seconds = Math.floor(((record.ticks + record.penalty) * 100) / TICKS_PER_SECOND) / 100;
  return [
    localTime(new Date(record.date)),
    ...[game, mode, level, name, secondName, words.result(record), record.score, seconds],
    record.aided ? words.yes : words.no,
    record.standing === undefined ? words.no : words.yes,
  ];
}

function lines(rows: (string | number)[][]): string {
  // Some spreadsheets split on semicolons and tabs too, which could lay a formula bare.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes })}\r\n` : '';
}

export async function makeCsv(batches: AsyncIterable<RunRecord[]>, words: CsvWords): Promise<Blob> {
  const parts = [new Blob([BYTE_ORDER_MARK, lines([words.columns])])];
  for await (const batch of batches) {
    parts.push(new Blob([lines(batch.map((record) => cells(record, words)))]));
  }
  return new Blob(parts, { type: 'text/csv;charset=utf-8' });
}
